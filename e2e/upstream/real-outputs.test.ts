import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readText } from '@/cli/files/read';
import { unique } from '@/lib/base/collections';
import { releaseSpan } from '@/lib/base/release';
import { builtIns } from '@/lib/catalog/catalog';
import { swaggerResources } from '@/lib/catalog/swagger';
import { groupOf } from '@/lib/source/api';
import { catalog, names, release } from '../support/catalog';
import { upstream } from '../support/upstream';

const list = (folder) => readdirSync(upstream.path(`discovery/${folder}`)).sort();
const read = (file) => readText(upstream.path(`discovery/${file}`));
const lines = (file) => read(file).trim().split(/\s*\n/);
const served = (name) => release(name).resources.filter(({ optIn }) => !optIn);
const versions = (name) => unique(served(name).map(({ apiVersion }) => apiVersion)).sort();
const builtInGroups = new Set(builtIns(catalog).map(({ apiVersion }) => groupOf(apiVersion)));
const isStock = (apiVersion) => builtInGroups.has(groupOf(apiVersion));
const facts = (resources) => resources.map((each) => `${names([each])} ${each.kind} ${each.namespaced}`).sort();

const RELEASES_OF = {
  'aks-1.34-to-1.36.txt': releaseSpan('1.34', '1.36'),
  'default-1.26.3.txt': ['1.26'],
  'default-1.27-or-1.28.txt': ['1.27', '1.28'],
  'eks-1.29-to-1.31.txt': releaseSpan('1.29', '1.31'),
  'gke-1.27-or-1.28.txt': ['1.27', '1.28'],
  'kind-1.37.0.txt': ['1.37'],
  'openshift-4.11.47.txt': ['1.24'],
};

test('every real output is checked here', () => {
  expect(list('.')).toEqual([
    'api-resources',
    'api-versions',
    'default-beta-apis.json',
    'kurl-1.23.5',
    'served-openapi-1.19.1.json.gz',
  ]);
  expect(list('api-versions')).toEqual(Object.keys(RELEASES_OF));
});

test.each(list('api-resources'))('the catalog has the preferred versions in %s, and no other resource', (file) => {
  const ours = served(/1\.\d+/.exec(file)[0]);
  const rows = lines(`api-resources/${file}`)
    .slice(1)
    .map((line) => {
      const [, resource, apiVersion, namespaced, kind] = /^(\S+).*?\s(\S+)\s+(true|false)\s+(\w+)/.exec(line);
      return { resource, apiVersion, namespaced, kind };
    });
  const unversioned = (apis) => unique(apis.map((each) => `${groupOf(each.apiVersion)} ${each.resource}`)).sort();
  expect(facts(ours)).toEqual(expect.arrayContaining(facts(rows)));
  expect(unversioned(ours)).toEqual(unversioned(rows));
});

test.each(Object.entries(RELEASES_OF))('the built-in versions in %s are those of %j', (file, releases) => {
  for (const name of releases)
    expect(versions(name), name).toEqual(lines(`api-versions/${file}`).filter(isStock).sort());
});

test('the default betas are the listed ones', () => {
  for (const { release: name, betaGroupVersionsOnByDefault: betas } of JSON.parse(read('default-beta-apis.json'))) {
    if (betas)
      expect(
        versions(name).filter((each) => each.includes('beta')),
        name,
      ).toEqual(betas.toSorted());
  }
});

test('1.19 is what a running 1.19.1 had paths for', () => {
  expect(facts(served('1.19'))).toEqual(facts(swaggerResources(JSON.parse(read('served-openapi-1.19.1.json.gz')))));
});

test('1.23 is what a kURL cluster served, add-ons apart', () => {
  const resources = JSON.parse(read('kurl-1.23.5/resources.json'))
    .filter(({ groupVersion }) => isStock(groupVersion))
    .flatMap(({ groupVersion, resources }) =>
      resources.map((each) => ({ ...each, apiVersion: groupVersion, resource: each.name })),
    );
  const advertised = JSON.parse(read('kurl-1.23.5/groups.json')).flatMap((group) =>
    group.versions.map((each) => each.groupVersion),
  );
  expect(facts(served('1.23'))).toEqual(facts(resources.filter(({ name }) => !name.includes('/'))));
  expect(versions('1.23')).toEqual(advertised.filter(isStock).sort());
});
