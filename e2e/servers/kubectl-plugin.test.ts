import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { KUBECTL, toolPath } from '@/scripts/servers/tools';
import { ROOT, tempFolder } from '../support/cli';

test('kubectl finds the package as "kubectl delta"', () => {
  const folder = tempFolder();
  const { bin } = JSON.parse(readFileSync(path.join(ROOT, 'package.json'), 'utf8'));
  for (const [name, file] of Object.entries(bin)) symlinkSync(path.join(ROOT, file), path.join(folder, name));
  const env = { PATH: [folder, path.dirname(process.execPath)].join(path.delimiter), HOME: folder };
  const printed = execFileSync(toolPath(KUBECTL), ['delta', 'diff', '1.21', '1.22', '-o', 'json'], {
    cwd: folder,
    env,
  });
  expect(JSON.parse(printed).removed).toHaveLength(23);
});
