import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { names } from '../support/catalog';
import { fixture, runJson, tempFolder } from '../support/cli';
import { snapshot } from '../support/fleet';
import { discoveryPaths, mockServer, reply, writeKubeconfig } from '../support/mock-server';
import { api, cluster, snapshotOf } from '../support/sources';

const load = (name) => JSON.parse(readFileSync(fixture(`clusters/${name}`), 'utf8'));

async function readServers(answers) {
  const servers = await Promise.all(answers.map((paths) => mockServer(paths)));
  onTestFinished(() => Promise.all(servers.map((server) => server.stop())));
  const config = writeKubeconfig(Object.fromEntries(servers.map((server, i) => [`c${i}`, server])));
  return snapshot(['--kubeconfig', config, '--all-contexts']);
}

const byPath = (dump) =>
  Object.fromEntries(Object.entries(dump).map(([url, { status, body }]) => [url, reply(status, body)]));

describe.each([
  ['discovery-partial-503.json', byPath, { reason: 'failed', status: 503 }, /unavailable \(503\)/],
  ['discovery-aggregated-stale.json', (body) => ({ ...discoveryPaths(), '/apis': body }), { reason: 'stale' }, /stale/],
])('%s', (file, toPaths, failure, words) => {
  test.each([
    ['a server', () => readServers([toPaths(load(file))])],
    ['a file', () => snapshot(['--file', fixture(`clusters/${file}`), '--name', 'c0'])],
  ])('from %s is kept as partial, and its failed group is never removed', async (origin, read) => {
    const { code, cwd, source, stdout, stderr } = await read();
    const gap = { group: 'metrics.k8s.io', version: 'v1beta1', ...failure };
    const hasCore = origin === 'a server' || failure.status;
    expect([code, JSON.parse(stdout).saved[0].partial, stderr]).toEqual([0, true, expect.stringMatching(words)]);
    expect(names(source.resources)).toEqual(['batch/v1 cronjobs', ...(hasCore ? ['v1 pods'] : [])]);
    expect(source.gaps).toContainEqual(gap);

    const healthy = snapshotOf(cluster([...source.resources, api('metrics.k8s.io/v1beta1 nodes NodeMetrics')]));
    const other = path.join(tempFolder({ healthy }), 'healthy');
    for (const sides of [
      [other, 'c0'],
      ['c0', other],
    ]) {
      const diff = await runJson(['diff', ...sides], { cwd });
      expect(diff).toMatchObject({ added: [], removed: [], unknown: [{ kind: 'NodeMetrics', gap }] });
    }
  });
});

test('a vendor suffix names a vendor, never a pre-release', async () => {
  const versions = load('vendor-versions.json');
  const { cwd } = await readServers(versions.map((version) => ({ ...discoveryPaths(), '/version': version })));
  expect((await runJson(['clusters'], { cwd })).clusters.map((each) => `${each.release} ${each.vendor}`)).toEqual([
    '1.27 GKE',
    '1.29 EKS',
    '1.25 EKS',
    '1.28 k3s',
    '1.30 RKE2',
    '1.26 OpenShift',
  ]);
  const { removed } = await runJson(['diff', '1.24', versions[2].gitVersion]);
  expect(names(removed)).toContain('policy/v1beta1 podsecuritypolicies');
});
