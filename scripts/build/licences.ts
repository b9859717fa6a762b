import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';

/** What the dashboard's bundle holds, beyond what the CLI's does. */
const IN_DASHBOARD = [
  'next',
  'react',
  'react-dom',
  'scheduler',
  'nuqs',
  '@tanstack/react-query',
  '@tanstack/query-core',
  'tailwindcss',
];

/** Dependencies are bundled and not installed, so their licences must travel with the build. */
export function licencesOf(bundledFiles: readonly string[]): string {
  const folders = bundledFiles.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
  const notices = [...new Set([...folders, ...IN_DASHBOARD.map((name) => `node_modules/${name}`)])]
    .sort()
    .map((folder) => {
      const { name, version, license } = JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8')) as Record<
        string,
        string
      >;
      const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
      return `${name} ${version} (${license})\n\n${file ? readFileSync(path.join(folder, file), 'utf8').trim() : ''}\n`;
    });
  return notices.join(`\n${'-'.repeat(80)}\n\n`);
}
