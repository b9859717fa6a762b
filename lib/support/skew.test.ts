import { expect, test } from 'vitest';
import { cluster } from '@/e2e/support/sources';
import { skewOf, skewViolations } from './skew';

test.each([
  ['1.24', '1.26', 'ok'],
  ['1.24', '1.27', 'too-old'],
  ['1.25', '1.28', 'ok'],
  ['1.25', '1.29', 'too-old'],
  ['1.9', '1.16', 'too-old'],
  ['1.30', '1.30', 'ok'],
  ['1.31', '1.30', 'too-new'],
])('a %s kubelet under %s is %s', (kubelet, controlPlane, skew) => expect(skewOf(kubelet, controlPlane)).toBe(skew));

test("nodes are counted by release, whatever their vendor's suffix", () => {
  const versions = ['v1.16.15-eks-ad4801', 'v1.16.8', '', 'v1.20.4+k3s1'];
  const nodes = versions.map((version) => ({ version, count: 2 }));
  expect(skewViolations(cluster([], { release: '1.21', nodes }))).toEqual([
    { release: '1.16', count: 4, skew: 'too-old', controlPlane: '1.21' },
  ]);
});
