import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startApiServer } from '@/scripts/servers/api-server';
import { HELM, KUBECTL, toolPath } from '@/scripts/servers/tools';
import { run, start, tempFolder } from '../support/cli';
import { installCrd } from '../support/dry-run';
import { WIDGET_CRD, toYaml } from '../support/manifests';
import { writeKubeconfig } from '../support/mock-server';

const SECRET = 'correct-horse-battery';
const ENCODED = btoa(SECRET);
const MANY = 520;
const budget = (name, version = 'v1beta1') => ({
  apiVersion: `policy/${version}`,
  kind: 'PodDisruptionBudget',
  metadata: { name },
  spec: { minAvailable: 1 },
});
const secret = (name, value = ENCODED) => ({
  apiVersion: 'v1',
  kind: 'Secret',
  metadata: { name },
  data: { password: value },
});

const home = tempFolder({
  'policy.yaml': {
    apiVersion: 'audit.k8s.io/v1',
    kind: 'Policy',
    omitStages: ['RequestReceived'],
    rules: [{ level: 'Metadata', users: ['admin'] }],
  },
  'chart/Chart.yaml': 'apiVersion: v2\nname: shop\nversion: 1.0.0\n',
  'chart/values.yaml': `version: v1beta1\npassword: ${SECRET}\n`,
  'chart/templates/budget.yaml': toYaml(budget('{{ .Release.Name }}', '{{ .Values.version }}')),
  'chart/templates/secret.yaml': toYaml(secret('{{ .Release.Name }}', '{{ .Values.password | b64enc }}')),
});
const auditLog = path.join(home, 'audit.log');
let old, current, env;

const tool = (which, args, input?, more?) =>
  execFileSync(toolPath(which), args, {
    cwd: home,
    input,
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: 2 ** 28,
    env: { HOME: home, KUBECONFIG: old.kubeconfig, ...more },
  });
const post = async (server, collection, object) =>
  expect((await server.send('POST', collection, object)).status).toBe(201);

async function check(args, options?) {
  const { code, stdout, stderr } = await run(['check', ...args, '-o', 'json'], { env, ...options });
  if (!stdout) throw new Error(stderr);
  return { code, ...JSON.parse(stdout) };
}
const brief = ({ findings }, type) =>
  findings
    .filter(({ evidence }) => evidence.type === type)
    .map(({ rule, severity, apiVersion, kind, name }) =>
      [rule, severity, apiVersion, kind, name].filter(Boolean).join(' '),
    );
const metric = async (server) =>
  (await server.send('GET', '/metrics')).body.toString().match(/^apiserver_requested_deprecated_apis\{.*/gm) ?? [];

beforeAll(async () => {
  old = await startApiServer('1.21', [`--audit-policy-file=${home}/policy.yaml`, `--audit-log-path=${auditLog}`]);
  current = await startApiServer('1.34');
  env = { KUBECONFIG: writeKubeconfig({ old, current, nobody: { ...old, user: { token: old.tokens.nobody } } }) };
});
afterAll(() => Promise.all([old?.stop(), current?.stop()]));

describe('a cluster that nobody has used', () => {
  test.each([
    ['old', '1.25'],
    ['current', '1.35'],
  ])('%s is checked for %s without setting the metric', async (name, to) => {
    const server = { old, current }[name];
    const before = await metric(server);
    const result = await check([`context:${name}`, '--to', to, '--helm']);
    expect(await metric(server)).toEqual(before);
    expect([result.code, result.unread]).toEqual([0, []]);
    expect(result.objects).toBeGreaterThan(50);
    expect(
      result.findings.filter(({ severity, evidence }) => severity !== 'info' && evidence.type !== 'metrics'),
    ).toEqual([]);
  });
});

describe('a 1.21 in use', () => {
  let result, requests;
  beforeAll(async () => {
    const budgets = (version) => `/apis/policy/${version}/namespaces/default/poddisruptionbudgets`;
    for (let i = 0; i < MANY; i++) await post(old, budgets('v1'), budget(`filler-${i}`, 'v1'));
    await post(old, `${budgets('v1beta1')}?fieldManager=operator`, budget('written'));
    for (const object of [budget('applied'), secret('applied')])
      tool(KUBECTL, ['apply', '--validate=false', '-f', '-'], toYaml(object));
    await post(old, '/apis/policy/v1beta1/podsecuritypolicies', {
      metadata: { name: 'open' },
      spec: Object.fromEntries(
        ['runAsUser', 'seLinux', 'fsGroup', 'supplementalGroups'].map((key) => [key, { rule: 'RunAsAny' }]),
      ),
    });
    await installCrd(old, WIDGET_CRD);
    await post(old, '/apis/example.com/v1beta1/namespaces/default/widgets?fieldManager=operator', {
      apiVersion: 'example.com/v1beta1',
      kind: 'Widget',
      metadata: { name: 'one' },
      spec: { size: 1 },
    });

    tool(HELM, ['install', 'shop', './chart', '-n', 'sales', '--create-namespace']);
    tool(HELM, ['install', 'in-map', './chart'], '', { HELM_DRIVER: 'configmap' });
    tool(HELM, ['install', 'mended', './chart']);
    tool(HELM, ['upgrade', 'mended', './chart', '--set', 'version=v1']);
    tool(HELM, ['install', 'gone', './chart']);
    tool(HELM, ['uninstall', 'gone', '--keep-history']);

    result = await check(['context:old', '--to', '1.25', '--helm']);
    requests = readFileSync(auditLog, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  });

  test('last-applied and managedFields name the old version, and only warn', () => {
    expect([result.code, result.unread]).toEqual([0, []]);
    expect(brief(result, 'last-applied')).toEqual(['api-unserved warning policy/v1beta1 PodDisruptionBudget applied']);
    expect(brief(result, 'managed-fields')).toEqual(
      expect.arrayContaining(['api-unserved warning policy/v1beta1 PodDisruptionBudget written']),
    );
    expect(result.findings.find(({ name }) => name === 'written')).toMatchObject({
      namespace: 'default',
      evidence: { manager: 'operator' },
      replacement: { apiVersion: 'policy/v1' },
    });
    expect(result.findings.filter(({ name }) => name?.startsWith('filler'))).toEqual([]);
  });

  test('the metric names what was requested', () => {
    expect(brief(result, 'metrics')).toEqual(
      expect.arrayContaining([
        'api-unserved warning policy/v1beta1 PodDisruptionBudget',
        'api-unserved warning policy/v1beta1 PodSecurityPolicy',
      ]),
    );
  });

  test('a kind with only deprecated versions is said to be unlisted', () => {
    expect(brief(result, 'live-object')).toContain('api-not-listed info policy/v1beta1 PodSecurityPolicy');
  });

  test("a custom resource written through its CRD's deprecated version is found", async () => {
    expect(brief(await check(['context:old', '--to', 'context:old']), 'managed-fields')).toContain(
      'api-deprecated warning example.com/v1beta1 Widget one',
    );
  });

  test('it only reads, in pages, and misses no object', async () => {
    const index = requests.findLastIndex(({ requestURI }) => requestURI === '/metrics');
    const ours = requests.slice(index);
    expect(new Set(ours.map(({ verb }) => verb))).toEqual(new Set(['get', 'list']));
    expect(ours.filter(({ verb, requestURI }) => verb === 'list' && !requestURI.includes('limit='))).toEqual([]);
    expect(ours.filter(({ requestURI }) => /poddisruptionbudgets.*continue=/.test(requestURI)).length).toBeGreaterThan(
      0,
    );
    expect(result.checked.filter(({ name }) => name?.startsWith('filler'))).toHaveLength(MANY);
  });

  const RELEASES = ['in-map', 'shop'].map((name) => `api-unserved warning policy/v1beta1 PodDisruptionBudget ${name}`);

  test('--helm finds the releases that would block an upgrade, and not the mended or uninstalled', () => {
    expect(brief(result, 'helm-release').sort()).toEqual(RELEASES);
    expect(result.findings.find(({ evidence }) => evidence.name === 'sales/shop')).toMatchObject({
      namespace: 'sales',
      release: '1.25',
      evidence: { revision: 1 },
    });
  });

  test('without --helm no Secret is asked for', async () => {
    const from = readFileSync(auditLog, 'utf8').length;
    const { code, ...plain } = await check(['context:old', '--to', '1.25', '--fail-on', 'warning']);
    const asked = readFileSync(auditLog, 'utf8').slice(from);
    expect([code, brief(plain, 'helm-release')]).toEqual([2, []]);
    expect([asked.includes('/poddisruptionbudgets'), asked.includes('/secrets')]).toEqual([true, false]);
  });

  test('the same evidence works from files that kubectl saved', async () => {
    const cwd = tempFolder({
      'objects.yaml': tool(KUBECTL, ['get', 'pdb,secrets,configmaps', '-A', '-o', 'yaml', '--show-managed-fields']),
      'metrics.txt': tool(KUBECTL, ['get', '--raw', '/metrics']),
    });
    const saved = await check(['objects.yaml', 'metrics.txt', '--to', '1.25'], { cwd });
    const budgets = (from, type) =>
      brief(from, type)
        .filter((each) => each.includes('Budget'))
        .sort();
    for (const type of ['last-applied', 'managed-fields', 'metrics', 'helm-release'])
      expect(budgets(saved, type)).toEqual(budgets(result, type));
    expect(JSON.stringify(saved)).not.toMatch(`${SECRET}|${ENCODED}`);
    expect([saved.code, saved.unread]).toEqual([0, []]);
  });

  test.each(['table', 'json', 'markdown', 'csv', 'sarif', 'github'])(
    "%s holds no Secret's data, and nothing is stored",
    async (format) => {
      const cwd = tempFolder();
      const { stdout, stderr } = await run(['check', 'context:old', '--to', '1.25', '--helm', '-o', format], {
        cwd,
        env,
      });
      expect(stdout).toContain('shop');
      // The last two are how gzip starts in base64, once and twice over.
      expect(stdout + stderr).not.toMatch(new RegExp(`${SECRET}|${ENCODED}|${old.tokens.admin}|H4sI|SDRzS`));
      expect(readdirSync(cwd)).toEqual([]);
    },
  );

  test('a user with no role is told each missing right, and the result is not clean', async () => {
    const { code, complete, unread } = await check(['context:nobody', '--to', '1.25', '--helm', '--fail-on', 'never']);
    expect([code, complete]).toEqual([3, false]);
    for (const right of ['get /metrics', 'list secrets', 'list poddisruptionbudgets.policy'])
      expect(unread.map(({ reason }) => reason)).toContain(`The user lacks the right to ${right} (403).`);
  });

  test('a real cluster is a target for a live one', async () => {
    const moved = await check(['context:old', '--to', 'context:current', '--helm']);
    expect(brief(moved, 'helm-release').sort()).toEqual(RELEASES);
    expect(moved.findings.filter(({ kind, rule }) => kind === 'Widget' && rule === 'api-unserved')).not.toEqual([]);
  });

  const widget = (version, spec) =>
    toYaml({ apiVersion: `example.com/${version}`, kind: 'Widget', metadata: { name: version }, spec });

  test('as the target, it judges custom resources by its CRDs', async () => {
    const cwd = tempFolder({ 'a.yaml': widget('v1', { bogus: 1 }), 'b.yaml': widget('v1alpha1', {}) });
    const judged = await check(['.', '--to', 'context:old'], { cwd });
    expect([judged.code, ...brief(judged, 'manifest')]).toEqual([
      2,
      'field-unknown error example.com/v1 Widget v1',
      'api-unserved error example.com/v1alpha1 Widget v1alpha1',
    ]);
  });

  test("a target whose CRDs the user may not list does not call a custom resource's fields clean", async () => {
    const cwd = tempFolder({ 'a.yaml': widget('v1', { bogus: 1 }) });
    const { findings, unread, notJudged } = await check(['.', '--to', 'context:nobody'], { cwd });
    expect([...findings, ...unread, ...Object.keys(notJudged)]).not.toEqual([]);
  });

  test('with a cluster as the target, it waits for a slow program on standard input', async () => {
    const { child, done } = start(['check', '-', '--to', 'context:old'], { env });
    // More than a pipe holds, so the write ends only once the check is reading.
    await new Promise((resolve) => child.stdin.write('# padding\n'.repeat(100_000), resolve));
    child.stdin.end(tool(HELM, ['template', 'shop', './chart', '--set', 'version=v1']));
    expect(await done).toMatchObject({ code: 0, stderr: '', stdout: expect.stringContaining('2 objects') });
  });
});
