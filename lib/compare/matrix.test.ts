import { expect, test } from 'vitest';
import { names, release } from '@/e2e/support/catalog';
import { clusterOf } from '@/e2e/support/sources';
import { MARKS, buildMatrix, filterRows, isOptInOnly, markOf } from './matrix';

const matrix = buildMatrix(['1.20', '1.21', '1.24', '1.25', '1.26'].map(release));
const rowOf = ({ rows }, text) => rows.find((row) => names([row])[0] === text);
const marks = (whole, text) => whole.columns.map((_, i) => MARKS[markOf(whole, rowOf(whole, text), i)]).join('');

test.each([
  ['batch/v1beta1 cronjobs', 'β▲▲✕–', false],
  ['batch/v1 cronjobs', '–●●●●', false],
  ['batch/v2alpha1 cronjobs', 'α✕–––', true],
])('%s is drawn as %s', (text, drawn, optIn) =>
  expect([marks(matrix, text), isOptInOnly(rowOf(matrix, text))]).toEqual([drawn, optIn]),
);

test('between clusters nothing is a removal, and a gap is unknown', () => {
  const partial = clusterOf(release('1.25'), { gaps: [{ group: 'batch', reason: 'failed' }] });
  const fleet = buildMatrix([clusterOf(release('1.24')), clusterOf(release('1.25')), partial]);
  expect(marks(fleet, 'batch/v1beta1 cronjobs')).toBe('β–?');
});

test.each([
  [{ search: 'cj', stability: 'beta' }, ['batch/v1beta1 cronjobs']],
  [{ search: ' ＣｒｏｎＪｏｂ　v2 ' }, ['batch/v2alpha1 cronjobs']],
  [{ search: 'batch', stability: 'stable' }, ['batch/v1 cronjobs', 'batch/v1 jobs']],
  [{ search: 'batch', stability: 'stable', changesOnly: true }, ['batch/v1 cronjobs']],
  [{ search: '.*' }, []],
])('the filter %j', (filter, expected) => expect(names(filterRows(matrix.rows, filter))).toEqual(expected));

test('a deprecation alone is a change', () => {
  const { rows } = buildMatrix([release('1.32'), release('1.33')]);
  expect(names(filterRows(rows, { search: 'endpoint', changesOnly: true }))).toEqual(['v1 endpoints']);
});
