import { expect, test } from '../support/browser';
import { serve, tempFolder } from '../support/cli';
import { stoppedServer, writeKubeconfig } from '../support/mock-server';
import { api, cluster, snapshotOf } from '../support/sources';

const MARKUP = '<img src=x onerror=alert(1)>';
let site;
test.beforeAll(async () => {
  const good = snapshotOf(cluster([api('v1 pods Pod')]));
  const cwd = tempFolder({
    '.kubedelta/snapshots/prod.json': good,
    '.kubedelta/snapshots/cut.json': JSON.stringify(good).slice(0, 80),
    '.kubedelta/snapshots/newer.json': { ...good, formatVersion: 99 },
  });
  site = await serve(['--kubeconfig', writeKubeconfig({ down: await stoppedServer() })], { cwd });
});
test.afterAll(() => site.stop());

const problem = (page) => page.locator('main').getByRole('alert');

for (const [link, message] of [
  ['en/?from=1.27&to=1.99', /Unknown release 1\.99.*1\.16 to 1\.37.*kubedelta pull/],
  ['en/?from=1.3&to=1.31', /Unknown release 1\.3:.*Did you mean 1\.30/],
  ['ja/?from=1.3&to=1.31', /リリース 1\.3 はカタログにありません.*1\.30 の誤り/],
  ['en/matrix/?from=1.27&to=1.99', /Unknown release 1\.99.*1\.16 to 1\.37/],
  ['en/?from=context:down&to=1.31', /"down".*connection was refused.*Check that the server is running/],
  ['ja/?from=context:down&to=1.31', /「down」.*接続が拒否されました/],
  ['en/?from=context:gone&to=1.31', /"gone".*no such context.*down/],
  ['en/?from=cut&to=1.31', /snapshots\/cut\.json.*cut short.*kubedelta snapshot/],
  ['en/?from=newer&to=1.31', /format version 99.*Upgrade kubedelta/],
  ['en/?from=1.26&to=1.27).', /"1\.27\)\." is not a release.*Choose a release/],
  ['en/?from=1.26&to=%E3%81', /is not a release.*Choose a release/],
  [`en/?from=${encodeURIComponent(MARKUP)}&to=1.27`, `"${MARKUP}" is not a release`],
]) {
  test(`${link} names the cause and the way out`, async ({ page, allowProblem }) => {
    if (link.includes('context:')) allowProblem(/status of 502.*live\/discover/);
    await page.goto(`${site.url}/${link}`);
    await expect(problem(page)).toContainText(message);
    await expect(problem(page)).not.toContainText(/\.js:\d|undefined|\[object/);
    await expect(page.locator('#verdict, [role=grid]')).toHaveCount(0);
    await problem(page).getByRole('link').click();
    await expect(page.getByRole('grid').first()).toBeVisible();
  });
}

for (const [damage, link, shown] of [
  ['an unknown SIG', 'en/?from=1.26&to=1.27&sig=netw', 'sig=netw'],
  ['an unknown language', 'en/?from=1.26&to=1.27&notesLang=xx', 'notesLang=xx'],
  ['an unknown stability', 'en/matrix/?stability=bet', 'stability=bet'],
  ['a cut after "to="', 'en/?from=1.26&to=', 'to='],
  ['escaped ampersands', 'en/?from=1.26&amp;to=1.27', 'amp;to'],
  ['a query encoded twice', 'en/?from%3D1.26%26to%3D1.27', 'from=1.26'],
]) {
  test(`a link with ${damage} does not pass for another view`, async ({ page }) => {
    await page.goto(`${site.url}/${link}`);
    await expect(page.getByLabel('To', { exact: true })).toBeVisible();
    await expect(page.locator('main').locator('[role=status], [role=alert]').filter({ hasText: shown })).toBeVisible({
      timeout: 3000,
    });
  });
}

test('a cut path gets a page that leads back', async ({ page, allowProblem }) => {
  allowProblem(/404.*\/en\/matr$/);
  expect((await page.goto(`${site.url}/en/matr`)).status()).toBe(404);
  await expect(page.getByText('There is no page at this address')).toBeVisible();
  await page.getByRole('link').first().click();
  await expect(page.locator('#verdict')).toBeVisible();
});

test('the same release twice is not reported as a safe upgrade', async ({ page }) => {
  await page.goto(`${site.url}/en/?from=1.27&to=v1.27.3`);
  await expect(page.getByText('Both sides are the same')).toBeVisible();
  await expect(page.locator('#verdict')).toHaveCount(0);
});

test('a damaged snapshot is named, and the others still open', async ({ page }) => {
  await page.goto(`${site.url}/en/?from=prod&to=1.31`);
  await expect(page.locator('#verdict')).toContainText('from prod to 1.31');
  await expect(page.locator('footer')).toContainText('snapshots/cut.json');
});

test('a failed choice does not leave the last result on show, and the pickers still work', async ({
  page,
  allowProblem,
}) => {
  allowProblem(/status of 502.*live\/discover/);
  await page.goto(`${site.url}/en/?from=1.26&to=1.27`);
  await expect(page.locator('#verdict')).toBeVisible();
  await page.getByLabel('From', { exact: true }).selectOption('context:down');
  await expect(problem(page)).toContainText('refused');
  await expect(page.locator('#verdict')).toHaveCount(0);
  await page.getByLabel('From', { exact: true }).selectOption('1.25');
  await expect(page.locator('#verdict')).toContainText('from 1.25 to 1.27');
});

for (const file of ['data/catalog.json', 'data/notes/1.27.en.json']) {
  test(`a login page in place of ${file} is named, and trying again recovers`, async ({ page }) => {
    await page.route(`**/${file}`, (route) => route.fulfill({ body: '<html>Sign in</html>' }));
    await page.goto(`${site.url}/en/?from=1.26&to=1.27`);
    await expect(problem(page)).toContainText(`${file}: it is an HTML page`);
    await page.unroute(`**/${file}`);
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(page.locator('#verdict')).toContainText('removes 1 API');
  });
}
