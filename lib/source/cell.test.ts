import { expect, test } from 'vitest';
import { api, cluster } from '@/e2e/support/sources';
import { cellOf } from './cell';

const listed = [api('batch/v1 cronjobs')];
const others = ['batch/v1 jobs', 'batch/v1beta1 cronjobs', 'batch/v1beta1 jobs', 'apps/v1 deployments'];
const states = (source) => others.map((text) => cellOf(source, api(text)).state).join(' ');

test.each([
  ['complete', 'absent absent absent absent'],
  ['preferred', 'absent unknown absent absent'],
  ['groups', 'absent absent absent unknown'],
  ['versions', 'absent unknown unknown unknown'],
  ['partial', 'unknown unknown unknown unknown'],
])('%s coverage proves absence only where it has evidence', (coverage, expected) =>
  expect(states(cluster(listed, { coverage }))).toBe(expected),
);

test.each([
  [{ group: 'batch' }, 'unknown unknown unknown absent'],
  [{ group: 'batch', version: 'v1beta1' }, 'absent unknown unknown absent'],
  [{ group: 'batch', resource: 'jobs' }, 'unknown absent unknown absent'],
])('the gap %j hides what it covers, but not what is listed', (gap, expected) => {
  const source = cluster(listed, { gaps: [{ ...gap, reason: 'failed' }] });
  expect(states(source)).toBe(expected);
  expect(cellOf(source, listed[0]).state).toBe('served');
});

test.each([
  [{}, { state: 'served', deprecated: null }],
  [{ deprecated: false }, { state: 'served', deprecated: false }],
  [
    { deprecated: {}, optIn: true },
    { state: 'opt-in', deprecated: true },
  ],
])('a resource with %j is %j', (facts, cell) =>
  expect(cellOf(cluster([api('v1 pods', facts)]), api('v1 pods'))).toEqual(cell),
);
