import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fixture, run, tempFolder } from '../support/cli';
import { stoppedServer, writeKubeconfig } from '../support/mock-server';

const snapshot = readFileSync(fixture('formats/snapshot-v1.json'), 'utf8');
const cwd = tempFolder({
  '.kubedelta/snapshots/prod.json': snapshot,
  '.kubedelta/snapshots/cut.json': snapshot.slice(0, 400),
  '.kubedelta/snapshots/newer.json': snapshot.replace('"formatVersion": 1', '"formatVersion": 99'),
});
const env = { KUBECONFIG: writeKubeconfig({ down: await stoppedServer() }) };

test.each([
  ['diff-one-hop', 0, 'diff 1.26 1.27'],
  ['diff-many-hops', 0, 'diff 1.24 1.33'],
  ['diff-down', 0, 'diff v1.27.3-gke.100 1.26'],
  ['diff-japanese', 0, 'diff 1.26 1.27 --lang ja'],
  ['diff-markdown', 0, 'diff 1.26 1.27 -o markdown'],
  ['diff-json', 0, 'diff 1.26 1.27 -o json'],
  ['diff-opt-in-csv', 0, 'diff 1.26 1.27 --opt-in -o csv'],
  ['matrix-search', 0, 'matrix --search cronjob'],
  ['matrix-changes-markdown', 0, 'matrix 1.25 1.26 1.27 --changes-only --stability beta -o markdown'],
  ['matrix-snapshot-csv', 0, 'matrix prod 1.25 --search cronjob -o csv'],
  ['matrix-json', 0, 'matrix 1.24 1.25 --search psp -o json'],
  ['error-future-release', 1, 'diff 1.27 1.99'],
  ['error-lost-zero', 1, 'matrix 1.29 1.3'],
  ['error-japanese', 1, 'diff 1.3 1.31 --lang ja'],
  ['error-unknown-source', 1, 'diff staging 1.31'],
  ['error-unreachable-cluster', 1, 'diff context:down 1.31'],
  ['error-unknown-context', 1, 'diff context:gone 1.31'],
  ['error-damaged-snapshot', 1, 'diff cut 1.31'],
  ['error-newer-snapshot', 1, 'diff newer 1.31'],
  ['error-missing-argument', 1, 'diff 1.27'],
])('%s', async (name, exit, command) => {
  const { code, stdout, stderr } = await run(command.split(' '), { cwd, env });
  expect(code).toBe(exit);
  expect(stdout === '').toBe(exit !== 0);
  const parts = [`$ kubedelta ${command}\n`, stdout, stderr && `--- stderr\n${stderr}`, `--- exit ${code}\n`];
  await expect(parts.join('')).toMatchFileSnapshot(`transcripts/${name}.txt`);
});
