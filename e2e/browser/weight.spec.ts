import { heaviestHop, weigh } from '@/scripts/bench/weight';
import { expect, test } from '../support/browser';
import { catalog } from '../support/catalog';
import { serve } from '../support/cli';

const MAX_BYTES = 280_000;
const RELEASES = catalog.map(({ name }) => name);

let site;
test.beforeAll(async () => void (site = await serve()));
test.afterAll(() => site.stop());

for (const lang of ['en', 'ja']) {
  test(`the heaviest one-hop link in ${lang} transfers at most 280 kB, notes included`, async ({ browser }) => {
    const link = await heaviestHop(`${site.url}/`, lang, RELEASES);
    const { bytes, files } = await weigh(browser, `${site.url}/`, link, '#pressing-notes');
    expect(files.filter((file) => file.startsWith('data/notes/'))).toHaveLength(1);
    expect(bytes, `${link} loads ${files.join(' ')}`).toBeLessThanOrEqual(MAX_BYTES);
  });

  test(`the full matrix in ${lang} transfers at most 280 kB`, async ({ browser }) => {
    const { bytes, files } = await weigh(browser, `${site.url}/`, `${lang}/matrix/`, '#opt-in [role=grid]');
    expect(files).toContain('data/catalog.json');
    expect(bytes, files.join(' ')).toBeLessThanOrEqual(MAX_BYTES);
  });
}
