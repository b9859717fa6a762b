import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/test/browser';

export default defineConfig({
  testDir: 'e2e/browser',
  timeout: 180_000,
  expect: { timeout: 15_000 },
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 1440, height: 900 },
    permissions: ['clipboard-read', 'clipboard-write'],
  },
});
