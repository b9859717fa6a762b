import { spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, tempFolder } from '@/e2e/support/cli';

/** Runs the test command with no servers, and with only stand-ins on PATH, so that nothing is built or fetched. */
function runTests({ env = {}, programs = { npm: 0, npx: 0 } } = {}) {
  const scripts = Object.entries(programs).map(([name, exit]) => [
    name,
    `#!/bin/sh\necho "${name} $*"\nexit ${exit}\n`,
  ]);
  const bin = tempFolder(Object.fromEntries(scripts));
  for (const [name] of scripts) chmodSync(path.join(bin, name), 0o755);
  return spawnSync(process.execPath, ['--import=tsx', 'scripts/test/main.ts'], {
    cwd: ROOT,
    encoding: 'utf8',
    env: { PATH: bin, HOME: tempFolder(), CHROMIUM: process.execPath, ...env },
  });
}

test('without API servers it runs the rest, and says what it skipped', () => {
  const { status, stdout, stderr } = runTests();
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/--project=quick --project=install\n.*--grep-invert=@servers/),
  ]);
  expect(stderr).toMatch(/SKIPPED.*e2e\/servers.*kube-apiserver 1\.21.*KUBEBUILDER_ASSETS/s);
});

test('under CI it fails instead', () => {
  expect(runTests({ env: { CI: 'true' } })).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('FAILED'),
  });
});

test('a failing suite fails the command', () => expect(runTests({ programs: { npm: 0, npx: 1 } }).status).toBe(1));

test('a download is announced with its size', () => {
  expect(runTests({ programs: { npm: 0, npx: 0, micromamba: 0 } }).stderr).toMatch(/^About to download .* \d+ MB/m);
});
