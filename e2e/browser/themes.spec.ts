import { expect, test } from '../support/browser';
import { serve } from '../support/cli';

let site;
test.beforeAll(async () => void (site = await serve()));
test.afterAll(() => site.stop());
test.use({ viewport: { width: 375, height: 740 } });

for (const link of ['en/?from=1.21&to=1.22', 'ja/?from=1.26&to=1.27&sig=network', 'en/matrix/', 'ja/matrix/']) {
  test(`${link} fits a phone and follows the system's theme`, async ({ page }) => {
    await page.goto(`${site.url}/${link}`);
    await expect(page.getByRole('grid').first()).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    const red = () =>
      page.locator('header').evaluate((node) => Number(/\d+/.exec(getComputedStyle(node).backgroundColor)));
    await expect.poll(red).toBeGreaterThan(200);
    await page.emulateMedia({ colorScheme: 'dark' });
    await expect.poll(red).toBeLessThan(60);
  });
}
