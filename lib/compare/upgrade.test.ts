import { expect, test } from 'vitest';
import { catalog, names, release } from '@/e2e/support/catalog';
import { clusterOf } from '@/e2e/support/sources';
import { compareUpgrade } from './upgrade';

const upgrade = (from, to) => compareUpgrade(catalog, release(from), release(to));

test('1.27 has four default betas left, each with its end', () => {
  const { remainingBetas, remainingDeprecated } = upgrade('1.26', '1.27');
  expect(remainingBetas.map((each) => `${names([each])} ${each.deprecated} ${each.removal.release}`).sort()).toEqual([
    'flowcontrol.apiserver.k8s.io/v1beta2 flowschemas true 1.29',
    'flowcontrol.apiserver.k8s.io/v1beta2 prioritylevelconfigurations true 1.29',
    'flowcontrol.apiserver.k8s.io/v1beta3 flowschemas false 1.32',
    'flowcontrol.apiserver.k8s.io/v1beta3 prioritylevelconfigurations false 1.32',
  ]);
  expect(names(remainingDeprecated)).toEqual(['v1 componentstatuses']);
});

test('opt-in changes do not repeat the default ones, and a cluster has none', () => {
  const { optInDiff } = upgrade('1.26', '1.27');
  expect(names(optInDiff.added)).toContain('networking.k8s.io/v1alpha1 ipaddresses');
  expect(names(optInDiff.removed)).not.toContain('storage.k8s.io/v1beta1 csistoragecapacities');
  expect(compareUpgrade(catalog, clusterOf(release('1.26')), release('1.27')).optInDiff.added).toEqual([]);
});

test.each([
  ['1.26', '1.28', false],
  ['1.28', '1.26', true],
])('the matrix of %s to %s walks the releases between, with the rows that matter', (from, to, downgrade) => {
  const { matrix, ...rest } = upgrade(from, to);
  expect([rest.downgrade, matrix.columns.map(({ name }) => name)]).toEqual([downgrade, [from, '1.27', to]]);
  expect(names(matrix.rows)).toContain('storage.k8s.io/v1beta1 csistoragecapacities');
  expect(names(matrix.rows)).not.toContain('v1 pods');
});
