import { expect, test } from 'vitest';
import { compareVersionPriority, groupOf, joinApiVersion, stabilityOf, versionOf } from './api';

test.each([
  ['v1', '', 'v1', 'stable'],
  ['batch/v1beta1', 'batch', 'v1beta1', 'beta'],
  ['beta.example.com/v2', 'beta.example.com', 'v2', 'stable'],
  ['acn.azure.com/v1alpha', 'acn.azure.com', 'v1alpha', 'alpha'],
])('%s has its group, version and stability', (apiVersion, group, version, stability) => {
  expect([groupOf(apiVersion), versionOf(apiVersion), stabilityOf(apiVersion)]).toEqual([group, version, stability]);
  expect(joinApiVersion(group, version)).toBe(apiVersion);
});

test("versions sort by Kubernetes' priority", () => {
  const order = ['v10', 'v2', 'v1', 'v11beta2', 'v3beta10', 'v3beta2', 'v12alpha1', 'v11alpha2'];
  expect(order.toSorted().sort(compareVersionPriority)).toEqual(order);
});
