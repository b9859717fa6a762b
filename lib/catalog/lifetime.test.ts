import { expect, test } from 'vitest';
import { catalog } from '@/e2e/support/catalog';
import { api } from '@/e2e/support/sources';
import { lifetimeOf } from './lifetime';

test.each([
  ['storage.k8s.io/v1beta1 csistoragecapacities', { deprecatedIn: '1.24', removedIn: '1.27', plannedRemoval: null }],
  // Announced for 1.24, and gone a release earlier.
  ['storage.k8s.io/v1alpha1 volumeattachments', { served: [], removedIn: '1.23' }],
  ['apps/v1beta2 deployments', { served: [], present: ['1.16', '1.17'], removedIn: '1.16' }],
  ['v1 endpoints', { deprecatedIn: '1.33', removedIn: null, plannedRemoval: null }],
  ['example.com/v1 things', { present: [], deprecatedIn: null, removedIn: null }],
])('the lifetime of %s', (text, expected) => expect(lifetimeOf(catalog, api(text))).toMatchObject(expected));
