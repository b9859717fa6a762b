import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { fixture } from '../support/cli';
import { mockServer, reply } from '../support/mock-server';
import { team } from '../support/notes';
import { onDay } from '../support/plan';

// Far ahead, so that these invented dates always outrank the package's.
const TODAY = onDay('2090-02-01');
const DATES = { released: '2088-01-01', eol: '2090-01-15', eoes: '2091-01-15' };
const PRODUCTS = ['kubernetes', 'amazon-eks', 'google-kubernetes-engine', 'azure-kubernetes-service'];
const v1 = (name) => ({
  schema_version: '1.2.0',
  generated_at: '2090-01-20T03:00:00+00:00',
  result: {
    name,
    releases: [
      {
        name: '1.34',
        releaseDate: DATES.released,
        isEol: true,
        eoasFrom: null,
        eolFrom: DATES.eol,
        eoesFrom: DATES.eoes,
      },
    ],
  },
});
const OLDER = [
  {
    cycle: '1.34',
    releaseDate: DATES.released,
    eol: DATES.eol,
    extendedSupport: DATES.eoes,
    support: true,
    lts: false,
  },
];
// Teams have committed files of this format, so the fixture is never regenerated.
const STORED = readFileSync(fixture('formats/calendar-v1.json'), 'utf8');
const EXTENDED = 'EKS 1.34: in extended support since 2090-01-15, until 2091-01-15';

const planOf = (us) => us.run(['plan', '1.33', '1.34', '--provider', 'eks'], TODAY);
const providersOf = (us) => JSON.parse(us.stored()['calendar.json']).providers;
async function mirror(answer = v1) {
  const server = await mockServer(
    Object.fromEntries(PRODUCTS.map((name) => [`/api/v1/products/${name}/`, answer(name)])),
  );
  onTestFinished(server.stop);
  return server;
}

test.each([
  ['v1', 'any.json', v1('amazon-eks')],
  ['v1, gzipped', 'any.json.gz', gzipSync(JSON.stringify(v1('amazon-eks')))],
  ['v1, from PowerShell', 'any.json', Buffer.from(`\ufeff${JSON.stringify(v1('amazon-eks'))}\r\n`, 'utf16le')],
  ['v1, all products', 'full.json', { ...v1(), result: [v1('nodejs').result, v1('amazon-eks').result] }],
  ["another team's calendar", 'calendar.json', STORED],
])('a file reaches the plan: %s', async (_, name, content) => {
  const us = team({ [name]: content });
  await us.ok('pull', '--calendar', name);
  expect(providersOf(us)).toEqual({ eks: { asOf: '2090-01-20', releases: { '1.34': DATES } } });
  expect((await planOf(us)).stdout).toContain(EXTENDED);
});

test('the older list takes its product from its name, and its date from the day of the pull', async () => {
  const server = await mockServer({ '/api/amazon-eks.json': OLDER });
  onTestFinished(server.stop);
  const us = team();
  await us.run(['pull', '--calendar', `${server.url}/api/amazon-eks.json`], TODAY);
  expect(providersOf(us)).toEqual({ eks: { asOf: '2090-02-01', releases: { '1.34': DATES } } });
});

test('a mirror gives all four providers, from a server or a folder', async () => {
  const server = await mirror();
  for (const place of [server.url, 'copy']) {
    const us = team(Object.fromEntries(PRODUCTS.map((name) => [`copy/api/v1/products/${name}`, v1(name)])));
    await us.ok('pull', '--calendar', '--mirror', place);
    expect(Object.keys(providersOf(us))).toEqual(['upstream', 'eks', 'gke', 'aks']);
  }
  expect(server.requests).toHaveLength(4);
});

test('a second pull keeps the providers of the first', async () => {
  const us = team({ '.kubedelta/calendar.json': STORED, 'k.json': v1('kubernetes') });
  await us.ok('pull', '--calendar', 'k.json');
  expect(Object.keys(providersOf(us))).toEqual(['upstream', 'eks']);
});

test.each([
  ['a 404', reply(404), /404/],
  ['a login page', '<html>Sign in</html>', /JSON|HTML/],
  ['another product', v1('nodejs'), /no dates of/],
])('%s for the last product is named, and nothing is saved', async (_, answer, message) => {
  const server = await mirror((name) => (name === PRODUCTS[3] ? answer : v1(name)));
  const us = team({ '.kubedelta/calendar.json': STORED });
  const { code, stderr } = await us.run(['pull', '--calendar', '--mirror', server.url]);
  expect([code, stderr.split('error:')[1]]).toEqual([1, expect.stringMatching(message)]);
  expect(stderr.split('error:')[1]).toContain(PRODUCTS[3]);
  expect(us.stored()).toEqual({ 'calendar.json': STORED });
});

test.each([
  ['dates.json', OLDER, /named after its product/],
  ['cut.json', STORED.slice(0, 60), /cut short/],
  ['day.json', STORED.replace('2090-01-15', '2090-15-01'), /day\.json.*eol/s],
  ['slashes.json', JSON.stringify(v1('amazon-eks')).replace('2090-01-15', '15/01/2090'), /15\/01\/2090/],
  ['newer.json', STORED.replace('"formatVersion": 1', '"formatVersion": 2'), /version 2/],
])('%s is refused with its cause', async (name, content, message) => {
  const us = team({ [name]: content });
  expect(await us.run(['pull', '--calendar', name])).toMatchObject({ code: 1, stderr: expect.stringMatching(message) });
  expect(us.stored()).toEqual({});
});

test("dates older than the package's are not passed off as a refresh", async () => {
  const us = team({ 'old.json': { ...v1('amazon-eks'), generated_at: '2020-01-01' } });
  const { stderr } = await us.run(['pull', '--calendar', 'old.json']);
  expect((await planOf(us)).stdout).not.toContain(EXTENDED);
  expect(stderr).toMatch(/warning/);
});

test.each([
  ['as written', STORED],
  ['as Windows checks it out', `\ufeff${STORED.replaceAll('\n', '\r\n')}`],
])('a version 1 calendar opens %s', async (_, text) =>
  expect(await planOf(team({ '.kubedelta/calendar.json': text }))).toMatchObject({
    stdout: expect.stringContaining(EXTENDED),
    stderr: '',
  }),
);

test('a calendar of a newer format is skipped by name, and a pull does not overwrite it', async () => {
  const newer = STORED.replace('"formatVersion": 1', '"formatVersion": 2');
  const us = team({ '.kubedelta/calendar.json': newer, 'k.json': v1('kubernetes') });
  expect(await planOf(us)).toMatchObject({ code: 0, stderr: expect.stringMatching(/calendar\.json.*version 2/) });
  await us.run(['pull', '--calendar', 'k.json']);
  expect(us.stored()).toEqual({ 'calendar.json': newer });
});
