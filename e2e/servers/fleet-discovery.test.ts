import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { builtIns } from '@/lib/catalog/catalog';
import { readListing } from '@/lib/listing/read';
import { startApiServer } from '@/scripts/servers/api-server';
import { HELM, KUBECTL, toolPath } from '@/scripts/servers/tools';
import { catalog, names, release } from '../support/catalog';
import { run, runJson, tempFolder } from '../support/cli';
import { contradictions, crdOf, snapshot, stateOf } from '../support/fleet';
import { api, cluster, clusterOf, snapshotOf } from '../support/sources';

const CRDS = [
  crdOf('Widget', {
    v1alpha1: { served: false },
    v1beta1: { deprecated: true, deprecationWarning: 'Use v1.' },
    v1: {},
  }),
  crdOf('Relic', { v1beta1: {} }),
  ...Array.from({ length: 52 }, (_, i) => crdOf(`Part${i}`)),
];
const METRICS = 'metrics.k8s.io/v1beta1 pods PodMetrics';

describe.each([
  ['1.25', 'legacy', { reason: 'failed', status: 503 }],
  ['1.29', 'aggregated v2beta1', { reason: 'stale' }],
  ['1.34', 'aggregated v2', { reason: 'stale' }],
])('%s, with %s discovery', (version, _style, failure) => {
  let server, live;
  const gap = { group: 'metrics.k8s.io', version: 'v1beta1', ...failure };
  const read = (context) => snapshot(['--kubeconfig', server.kubeconfig, '--context', context]);
  const tool = (which, args) =>
    spawnSync(toolPath(which), [...args, '--kubeconfig', server.kubeconfig], {
      encoding: 'utf8',
      env: { HOME: tempFolder() },
      maxBuffer: 2 ** 27,
    });

  function saved(commands) {
    const text = commands.split('; ').map((command) => {
      const { stdout, stderr } = tool(KUBECTL, command.split(' '));
      return `$ kubectl ${command}\n${stdout}\n${stderr}`;
    });
    return readListing([{ name: 'terminal', text: text.join('') }], 'saved', catalog);
  }

  beforeAll(async () => {
    server = await startApiServer(version);
    const create = async (target, body) => {
      const answer = await server.send('POST', target, body);
      if (answer.status !== 201) throw new Error(answer.body.toString());
    };
    for (const crd of CRDS) await create('/apis/apiextensions.k8s.io/v1/customresourcedefinitions', crd);
    for (const [i, kubeletVersion] of ['v1.24.9', 'v1.25.1', 'v1.25.1'].entries())
      await create('/api/v1/nodes', {
        metadata: { name: `private-node-${i}` },
        status: { nodeInfo: { kubeletVersion } },
      });
    // The Service does not exist, so the group fails and the server dials nothing.
    await create('/apis/apiregistration.k8s.io/v1/apiservices', {
      metadata: { name: 'v1beta1.metrics.k8s.io' },
      spec: {
        group: 'metrics.k8s.io',
        version: 'v1beta1',
        service: { namespace: 'default', name: 'absent' },
        insecureSkipTLSVerify: true,
        groupPriorityMinimum: 100,
        versionPriority: 100,
      },
    });
    await vi.waitFor(
      async () => {
        live = await read('admin');
        if (stateOf(live.source, 'shop.example.com/v1 part51s') !== 'served' || live.source.gaps.length === 0)
          throw new Error('Discovery has not caught up.');
      },
      { timeout: 90_000, interval: 500 },
    );
  });
  afterAll(() => server?.stop());

  test('CRDs are read past the first page, with deprecated, served and stored versions', () => {
    const { customKinds, resources } = live.source;
    expect(customKinds).toHaveLength(CRDS.length);
    expect(customKinds.at(-1)).toMatchObject({ kind: 'Widget', storage: 'v1', stored: ['v1'] });
    const widgets = resources.filter(({ kind }) => kind === 'Widget');
    expect(Object.fromEntries(widgets.map((each) => [each.apiVersion, each.deprecated]))).toEqual({
      'shop.example.com/v1beta1': { warning: 'Use v1.' },
      'shop.example.com/v1': false,
    });
  });

  test('nodes are counted by version, and neither their names, the address nor the token is kept', () => {
    expect(live.source.nodes).toEqual([
      { version: 'v1.24.9', count: 1 },
      { version: 'v1.25.1', count: 2 },
    ]);
    for (const secret of ['private-node', '127.0.0.1', server.tokens.admin])
      expect(JSON.stringify(live.source) + live.stdout + live.stderr).not.toContain(secret);
  });

  test('a failed APIService warns, and is unknown with its reason, never removed', async () => {
    expect([live.code, live.source.gaps]).toEqual([0, [gap]]);
    expect(live.stderr).toContain('metrics.k8s.io/v1beta1');
    const healthy = snapshotOf(cluster([...live.source.resources, api(METRICS)], { release: version }));
    const diff = await runJson(['diff', path.join(tempFolder({ a: healthy }), 'a'), 'admin'], live);
    expect(diff).toMatchObject({ removed: [], added: [], unknown: [{ kind: 'PodMetrics', gap }] });
  });

  test('on the way to a release, CRDs are add-ons', async () => {
    const { removed, addons } = await runJson(['diff', 'admin', version], live);
    expect([removed, addons.length]).toEqual([[], CRDS.length + 1]);
  });

  test('a user with no role gets all of discovery, and is told what more rights would add', async () => {
    const { code, source, stderr } = await read('nobody');
    expect([code, names(source.resources), source.gaps]).toEqual([0, names(live.source.resources), [gap]]);
    expect(stderr).toMatch(/right to list customresourcedefinitions[^]*right to list nodes/);
    expect(source.resources.find(({ kind }) => kind === 'Widget').deprecated).toBeUndefined();
  });

  test.each([
    ['api-resources', 'served'],
    ['api-resources -o wide', 'served'],
    ['api-resources --no-headers', 'served'],
    ['api-resources -o name', 'served'],
    ['api-resources -o json', 'served'],
    ['api-resources -o yaml', 'served'],
    ['api-resources --sort-by=kind', 'served'],
    ['api-resources --verbs=list', 'served'],
    ['api-resources --namespaced=false', 'unknown'],
    ['api-resources --api-group=apps', 'unknown'],
    ['api-versions', 'unknown'],
    ['version; api-versions; api-resources', 'served'],
    ['version -o json; api-resources -o json', 'served'],
    ['version -o yaml; api-resources -o yaml', 'served'],
    ['api-versions; api-resources -o name', 'served'],
    ['api-resources; get crd -o yaml', 'served'],
    ['get --raw /api; get --raw /apis', 'unknown'],
    ['get --raw /apis; get --raw /api/v1; get --raw /apis/shop.example.com/v1', 'served'],
    ['get --raw /openapi/v2', 'served'],
    ['get crd -o json', 'unknown'],
    ['get crd -o yaml', 'unknown'],
  ])('kubectl %s never contradicts the live snapshot', (commands, pods) => {
    const listing = saved(commands);
    const apis = [...builtIns(catalog), ...live.source.resources, ...listing.resources];
    expect(contradictions(listing, live.source, apis)).toEqual([]);
    expect(stateOf(listing, 'v1 pods')).toBe(pods);
    if (commands.startsWith('version')) expect(listing.release).toBe(version);
  });

  // Under aggregated discovery, kubectl leaves a failed group out without a word.
  test('what kubectl prints never makes the failed group absent', () => {
    const states = ['api-resources', 'api-versions'].map((command) => stateOf(saved(command), METRICS));
    expect(states).toEqual(['unknown', 'unknown']);
  });

  test('the built-in resources are those of the stock release', () => {
    const builtIn = live.source.resources.filter(({ apiVersion }) => !apiVersion.startsWith('shop.'));
    expect(names(builtIn)).toEqual(names(clusterOf(release(version)).resources));
  });

  test('api-versions feeds helm template', async () => {
    const asked = ['shop.example.com/v1', 'shop.example.com/v1beta1/Widget', 'shop.example.com/v1/Relic', 'v1/Pod'];
    const chart = tempFolder({
      'Chart.yaml': 'apiVersion: v2\nname: probe\nversion: 1.0.0\n',
      'templates/probe.yaml': `has: ${asked.map((each) => `{{ .Capabilities.APIVersions.Has "${each}" }}`).join(' ')}\n`,
    });
    const { stdout } = await run(['api-versions', 'admin'], live);
    const render = (...args) => tool(HELM, ['template', chart, ...args]).stdout;
    expect(render()).toContain('has: false false false false');
    expect(render('--api-versions', stdout.trimEnd())).toContain('has: true true false true');
  });
});
