import { expect, test } from 'vitest';
import { compareReleases, parseRelease, releaseRuns, releaseSpan, releasesCrossed } from './release';

test.each([
  '1.27',
  'v1.27',
  'v1.27.3',
  ' 1.27 ',
  '1.27+',
  '1.27.x',
  'v1.27.3-gke.100',
  'v1.27.9-eks-5e0fdde',
  'v1.27.4+k3s1',
])('%j is 1.27', (text) => expect(parseRelease(text)).toBe('1.27'));

test.each(['', '1', '1.', '1.27.', '1,27', 'latest', '1.27-prod', '1.27.3.4', '1.27)'])('%j is no release', (text) =>
  expect(parseRelease(text)).toBeNull(),
);

test('releases are not decimals', () => {
  expect(['1.3', '1.30'].map(parseRelease)).toEqual(['1.3', '1.30']);
  expect(['1.100', '1.30', '1.9'].sort(compareReleases)).toEqual(['1.9', '1.30', '1.100']);
});

test('a span is the same in both directions, and its oldest release is not crossed', () => {
  expect(releaseSpan('1.31', '1.29')).toEqual(['1.29', '1.30', '1.31']);
  expect(releasesCrossed('1.29', '1.31')).toEqual(['1.30', '1.31']);
  expect(releasesCrossed('1.29', '1.29')).toEqual([]);
});

test('runs of releases are folded', () => {
  expect(releaseRuns(['1.16', '1.17', '1.18', '1.20', '1.22', '1.23'])).toBe('1.16–1.18, 1.20, 1.22–1.23');
  expect(releaseRuns([])).toBe('');
});
