import { afterAll, beforeAll, expect, test } from 'vitest';
import { startApiServer } from '@/scripts/servers/api-server';
import { names } from '../support/catalog';
import { run, runJson, tempFolder } from '../support/cli';
import { writeKubeconfig } from '../support/mock-server';
import { DEPRECATED_IN_1_22, REMOVED_IN_1_22 } from '../support/sources';

const servers = [];
let env;
beforeAll(async () => {
  for (const release of ['1.21', '1.22']) servers.push(await startApiServer(release));
  env = { KUBECONFIG: writeKubeconfig({ old: servers[0], new: servers[1] }) };
});
afterAll(() => Promise.all(servers.map((server) => server.stop())));

function expectTheHop({ removed, deprecated, added, unknown }) {
  expect([removed.length, deprecated.length, added, unknown]).toEqual([23, 3, [], []]);
  expect([names(removed), names(deprecated)]).toEqual([REMOVED_IN_1_22, DEPRECATED_IN_1_22]);
  expect(
    removed.filter(({ release, replacement }) => release !== '1.22' || !replacement.apiVersion.endsWith('/v1')),
  ).toEqual([]);
}

test('real 1.21 and 1.22, read live, differ by 23 removed and 3 newly deprecated', async () => {
  expectTheHop(await runJson(['diff', 'context:old', 'context:new'], { env }));
  expect(names((await runJson(['diff', 'context:new', 'context:old'], { env })).added)).toEqual(REMOVED_IN_1_22);
});

test('their snapshots say the same without a kubeconfig', async () => {
  const cwd = tempFolder();
  expect((await run(['snapshot', '--all-contexts'], { cwd, env })).code).toBe(0);
  expectTheHop(await runJson(['diff', 'old', 'new'], { cwd }));
  expectTheHop(await runJson(['diff', 'old', '1.22'], { cwd }));
  expect((await run(['diff', 'old', 'new'], { cwd })).stdout).toContain('removes 23 APIs, deprecates 3 and adds none');
});
