import { expect, test } from 'vitest';
import { diffSources } from '@/lib/compare/diff';
import { captureAll } from '@/scripts/data/capture';
import { deriveFromUpstream } from '@/scripts/data/catalog';
import { catalog, names, release } from '../support/catalog';
import { upstream } from '../support/upstream';

const captures = await captureAll(true);
// Built from upstream's files alone, so that no measurement can leak into what it is held against.
const derived = upstream.releases.reduce(
  (earlier, name) => [...earlier, deriveFromUpstream(upstream, name, earlier)],
  [],
);
const facts = (resources) => resources.map((each) => `${names([each])} ${each.kind} ${each.namespaced}`).sort();

test('14 releases are measured', () => expect(captures.size).toBe(14));

test.each([...captures.keys()])('the derivation gives the default set of a real %s', (name) => {
  const { resources } = derived.find((each) => each.name === name);
  expect(facts(resources.filter(({ optIn }) => !optIn))).toEqual(facts(captures.get(name).defaults.source.resources));
});

test.each([
  'v1 bindings',
  'apiextensions.k8s.io/v1 customresourcedefinitions',
  'apiregistration.k8s.io/v1 apiservices',
])("1.37 serves %s, which is a gap in upstream's list", (key) =>
  expect(names(release('1.37').resources.filter(({ optIn }) => !optIn))).toContain(key),
);

test('1.37 removes no default API, and only opt-in ones whose Go type is gone', () => {
  const removed = (options) => diffSources(catalog, release('1.36'), release('1.37'), options).removed;
  const types = Object.values(upstream.swagger('1.37').definitions)
    .flatMap((definition) => definition['x-kubernetes-group-version-kind'] ?? [])
    .map(({ group, version, kind }) => `${group}/${version} ${kind}`);
  expect(types).toContain('apps/v1 Deployment');
  expect(removed()).toEqual([]);
  expect(removed({ optIn: true }).filter(({ apiVersion, kind }) => types.includes(`${apiVersion} ${kind}`))).toEqual(
    [],
  );
});
