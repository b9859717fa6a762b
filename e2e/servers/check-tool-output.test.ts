import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { HELM, KUBECTL, toolPath } from '@/scripts/servers/tools';
import { REMOVED, check, object, said } from '../support/check-files';
import { runJson, tempFolder } from '../support/cli';

const cwd = tempFolder({
  'extra/Chart.yaml': 'apiVersion: v2\nname: extra\nversion: 1.0.0\n',
  'extra/templates/pdb.yaml': REMOVED,
  'base/kustomization.yaml':
    'resources: [pdb.yaml]\nnamePrefix: prod-\nconfigMapGenerator: [{name: a, literals: [a=yes, b=1e3, c=0440]}]\n',
  'base/pdb.yaml': object('policy/v1beta1 PodDisruptionBudget'),
});
const tool = (which, args) =>
  execFileSync(toolPath(which), args.split(' '), { cwd, env: { HOME: cwd }, encoding: 'utf8' });
tool(HELM, 'create web');
const TEMPLATE = 'template web --set ingress.enabled=true,autoscaling.enabled=true';

test("Helm's starter chart is clean when rendered for the target, and not when rendered for an old cluster", () => {
  expect(check(tool(HELM, `${TEMPLATE} --kube-version 1.33`))).toMatchObject({ objects: 6, findings: [], unread: [] });
  expect(check(tool(HELM, `${TEMPLATE} --kube-version 1.18`)).findings).toMatchObject([
    { rule: 'api-unserved', template: 'web/templates/ingress.yaml' },
  ]);
});

test('unrendered, each of its templates is unread, with no finding', async () => {
  const { findings, unread } = await runJson(['check', 'web', '--to', '1.33'], { cwd });
  expect(findings).toEqual([]);
  expect(unread.map(({ reason }) => reason)).toEqual(Array(6).fill(expect.stringContaining('helm template web |')));
});

test('what --output-dir wrote under templates/ counts as rendered', async () => {
  tool(HELM, 'template extra --output-dir out');
  expect(said(await runJson(['check', 'out', '--to', '1.33'], { cwd }))).toEqual(['error api-unserved']);
});

test("kustomize's output is read whole", () => {
  expect(check(tool(KUBECTL, 'kustomize base'))).toMatchObject({
    objects: 2,
    findings: [{ name: 'prod-x' }],
    unread: [],
  });
});
