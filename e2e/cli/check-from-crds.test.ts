import { expect, test } from 'vitest';
import { fixture, runJson, tempFolder } from '../support/cli';

test('the CRDs of what runs today judge custom resources for a release', async () => {
  const crate = (version) => `apiVersion: depot.example.com/${version}\nkind: Crate\nmetadata: {name: ${version}}\n`;
  const cwd = tempFolder({ 'crates.yaml': ['v1alpha1', 'v1beta1', 'v1'].map(crate).join('---\n') });
  const check = (...flags) => runJson(['check', 'crates.yaml', '--to', '1.35', ...flags], { cwd });

  expect(Object.keys((await check()).notJudged)).toHaveLength(3);
  expect(await check('--from', fixture('cases/crd-deprecated-version.yaml'))).toMatchObject({
    notJudged: {},
    findings: [
      { rule: 'api-unserved', name: 'v1alpha1' },
      { rule: 'api-deprecated', name: 'v1beta1' },
    ],
  });
});
