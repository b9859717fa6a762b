import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    testTimeout: 120_000,
    hookTimeout: 300_000,
    expect: { requireAssertions: true },
    projects: [
      { extends: true, test: { name: 'quick', include: ['{lib,cli,scripts}/**/*.test.ts', 'e2e/cli/**/*.test.ts'] } },
      { extends: true, test: { name: 'install', include: ['e2e/install/**/*.test.ts'] } },
      { extends: true, test: { name: 'servers', include: ['e2e/servers/**/*.test.ts'] } },
      { extends: true, test: { name: 'upstream', include: ['e2e/upstream/**/*.test.ts'] } },
    ],
  },
});
