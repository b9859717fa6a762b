import { expect, test } from 'vitest';
import { api } from '@/e2e/support/sources';
import {
  advertisedVersions,
  aggregatedSchema,
  groupListSchema,
  readAggregated,
  readResourceList,
  resourceListSchema,
} from './documents';

const aggregated = (items) => readAggregated(aggregatedSchema.parse({ kind: 'APIGroupDiscoveryList', items }));
const pods = { resource: 'pods', responseKind: { kind: 'Pod' }, scope: 'Namespaced', shortNames: ['po'] };

test('both forms of discovery give the same rows, without subresources', () => {
  const legacy = readResourceList({
    groupVersion: 'v1',
    resources: [
      { name: 'nodes', kind: 'Node', namespaced: false },
      { name: 'pods', kind: 'Pod', namespaced: true, shortNames: ['po'] },
      { name: 'pods/exec', kind: 'PodExecOptions', namespaced: true },
    ],
  });
  const resources = [
    pods,
    { resource: 'nodes', responseKind: { kind: 'Node' }, scope: 'Cluster' },
    { resource: 'holders', responseKind: { kind: '' }, subresources: [{ subresource: 'status' }] },
  ];
  expect(legacy.resources).toEqual([
    api('v1 nodes Node', { namespaced: false }),
    api('v1 pods Pod', { namespaced: true, shortNames: ['po'] }),
  ]);
  expect(aggregated([{ metadata: {}, versions: [{ version: 'v1', resources }] }])).toEqual(legacy);
});

test('a stale version is a gap, even if it still lists resources', () => {
  const versions = [{ version: 'v1beta1', freshness: 'Stale', resources: [pods] }];
  expect(aggregated([{ metadata: { name: 'metrics.k8s.io' }, versions }])).toEqual({
    resources: [],
    gaps: [{ group: 'metrics.k8s.io', version: 'v1beta1', reason: 'stale' }],
  });
});

test("Go's null is an empty list", () => {
  const nothing = { resources: [], gaps: [] };
  expect(aggregated(null)).toEqual(nothing);
  expect(readResourceList(resourceListSchema.parse({ groupVersion: 'v1', resources: null }))).toEqual(nothing);
  expect(advertisedVersions(groupListSchema.parse({ groups: [{ name: 'a', versions: null }] }).groups)).toEqual([]);
});
