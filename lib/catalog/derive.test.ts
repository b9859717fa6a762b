import { expect, test } from 'vitest';
import { catalog, release } from '@/e2e/support/catalog';
import { api } from '@/e2e/support/sources';
import { announcedBefore, deriveRelease, isOnByDefault } from './derive';

test.each([
  ['example.k8s.io/v1 things', '1.35', true],
  ['example.k8s.io/v1alpha1 things', '1.20', false],
  ['example.k8s.io/v1beta1 things', '1.23', true],
  ['example.k8s.io/v1beta1 things', '1.24', false],
  ['storage.k8s.io/v1beta1 csistoragecapacities', '1.26', true],
  ['storage.k8s.io/v1beta1 volumeattributesclasses', '1.31', false],
  ['flowcontrol.apiserver.k8s.io/v1beta3 flowschemas', '1.26', true],
  ['apps/v1beta2 deployments', '1.16', false],
  ['extensions/v1beta1 deployments', '1.16', false],
  ['extensions/v1beta1 ingresses', '1.16', true],
])('%s in %s is on by default: %s', (text, name, on) => expect(isOnByDefault(api(text), name, catalog)).toBe(on));

test('a deprecation is only planned until its release', () => {
  const announced = { since: '1.40', removal: '1.43' };
  const derive = (name) =>
    deriveRelease({
      release: name,
      origin: 'derived',
      possible: [api('v1 pods')],
      catalog,
      announcementOf: () => announced,
    }).resources[0];
  expect(derive('1.39')).toMatchObject({ deprecated: false, planned: announced, shortNames: ['po'] });
  expect(derive('1.40')).toMatchObject({ deprecated: announced, planned: undefined });
});

test('a later release inherits what the one before announced', () => {
  const announcementOf = announcedBefore('1.21', [release('1.19'), release('1.20')]);
  expect(announcementOf(api('extensions/v1beta1 ingresses'))).toMatchObject({ removal: '1.22' });
  expect(announcementOf(api('v1 pods'))).toBeUndefined();
});
