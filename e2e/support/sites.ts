import { expect, staticServer, test } from './browser';
import { run, serve, tempFolder } from './cli';

/** For the tests of one file: the dashboard under `serve`, and as an export under a sub-path. */
export function servedAndExported() {
  const sites = {};
  test.beforeAll(async () => {
    const out = tempFolder();
    expect((await run(['export', '--out', out, '--base-path', '/docs/k8s'])).code).toBe(0);
    const files = await staticServer(out, '/docs/k8s');
    sites.export = { ...files, url: `${files.url}/docs/k8s` };
    sites.serve = await serve();
  });
  test.afterAll(() => Promise.all(Object.values(sites).map((site) => site.stop())));
  return sites;
}
