import { expect, test } from 'vitest';
import { catalog, names, release } from '@/e2e/support/catalog';
import { DEPRECATED_IN_1_22, REMOVED_IN_1_22, api, clusterOf } from '@/e2e/support/sources';
import { CHANGE_TYPES, diffSources } from './diff';

const diff = (from, to, options) => diffSources(catalog, release(from), release(to), options);
const find = (changes, text) => changes.find((change) => names([change])[0] === text);

test('1.21 to 1.22 removes 23 and deprecates 3', () => {
  const { removed, deprecated, added } = diff('1.21', '1.22');
  expect([names(removed), names(deprecated), added]).toEqual([REMOVED_IN_1_22, DEPRECATED_IN_1_22, []]);
});

test.each([
  [
    '1.24',
    '1.33',
    'flowcontrol.apiserver.k8s.io/v1beta1 flowschemas',
    '1.26',
    'flowcontrol.apiserver.k8s.io/v1 FlowSchema',
  ],
  ['1.24', '1.33', 'policy/v1beta1 podsecuritypolicies', '1.25', null],
  [
    '1.25',
    '1.26',
    'flowcontrol.apiserver.k8s.io/v1beta1 flowschemas',
    '1.26',
    'flowcontrol.apiserver.k8s.io/v1beta3 FlowSchema',
  ],
  ['1.21', '1.22', 'extensions/v1beta1 ingresses', '1.22', 'networking.k8s.io/v1 Ingress'],
  ['1.21', '1.22', 'networking.k8s.io/v1beta1 ingressclasses', '1.22', 'networking.k8s.io/v1 IngressClass'],
  ['1.24', '1.25', 'autoscaling/v2beta1 horizontalpodautoscalers', '1.25', 'autoscaling/v2 HorizontalPodAutoscaler'],
  ['1.22', '1.20', 'batch/v1 cronjobs', '1.21', 'batch/v1beta1 CronJob'],
])('%s to %s loses %s at %s, for %s', (from, to, text, at, expected) => {
  const { release: where, replacement } = find(diff(from, to).removed, text);
  expect([where, replacement && `${replacement.apiVersion} ${replacement.kind}`]).toEqual([at, expected]);
});

test.each(catalog.map(({ name }) => name))(
  'every diff into %s mirrors its reverse and advises only what is served',
  (to) => {
    const served = release(to)
      .resources.filter(({ optIn }) => !optIn)
      .map(({ apiVersion, kind }) => `${apiVersion} ${kind}`);
    for (const { name: from } of catalog) {
      const { added, removed, deprecated, unknown } = diff(from, to);
      const advice = [...removed, ...deprecated].flatMap(({ replacement }) => replacement ?? []);
      expect(names(removed)).toEqual(names(diff(to, from).added));
      expect(advice.filter(({ apiVersion, kind }) => !served.includes(`${apiVersion} ${kind}`))).toEqual([]);
      expect([...unknown, ...[...added, ...removed, ...deprecated].filter((change) => !change.release)]).toEqual([]);
    }
    expect(CHANGE_TYPES.flatMap((type) => diff(to, to)[type])).toEqual([]);
  },
);

test('opt-in APIs count only when asked for', () => {
  expect(diff('1.26', '1.27').added).toEqual([]);
  expect(names(diff('1.26', '1.27', { optIn: true }).added)).toContain('networking.k8s.io/v1alpha1 ipaddresses');
});

test('a failed group is unknown in both directions', () => {
  const whole = clusterOf(release('1.30'), { name: 'whole' });
  const resources = whole.resources.filter(({ apiVersion }) => apiVersion !== 'batch/v1');
  const broken = { ...whole, name: 'broken', resources, gaps: [{ group: 'batch', version: 'v1', reason: 'failed' }] };
  for (const { added, removed, unknown } of [
    diffSources(catalog, whole, broken),
    diffSources(catalog, broken, whole),
  ]) {
    expect([added, removed, names(unknown)]).toEqual([[], [], ['batch/v1 cronjobs', 'batch/v1 jobs']]);
    expect(unknown[0].gap.source).toBe('broken');
  }
});

test("a cluster's add-ons and opt-in APIs are not removed by a release", () => {
  const prod = clusterOf(release('1.31'));
  prod.resources.push(api('gateway.networking.k8s.io/v1 gateways'), api('networking.k8s.io/v1beta1 ipaddresses'));
  const { addons, needsOptIn, removed } = diffSources(catalog, prod, release('1.31'));
  expect([names(addons), names(needsOptIn), removed]).toEqual([
    ['gateway.networking.k8s.io/v1 gateways'],
    ['networking.k8s.io/v1beta1 ipaddresses'],
    [],
  ]);
});
