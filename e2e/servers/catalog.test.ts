import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { request } from '@/cli/http/request';
import { observe } from '@/scripts/data/capture';
import { startApiServer } from '@/scripts/servers/api-server';
import { names, release } from '../support/catalog';
import { runJson } from '../support/cli';
import { mockServer, writeKubeconfig } from '../support/mock-server';

/** The header that a catalog entry stands for, written out so that the product's parser is not its own judge. */
function warningFor({ apiVersion, kind, deprecated }) {
  if (!deprecated) return '';
  const { since, removal, replacement } = deprecated;
  const end = removal ? `, unavailable in v${removal}+` : '';
  const advice = replacement ? `; use ${replacement.apiVersion} ${replacement.kind}` : '';
  return `299 - "${apiVersion} ${kind} is deprecated in v${since}+${end}${advice}"`;
}

describe.each(['1.29', '1.34'])('a real %s', (name) => {
  const served = release(name).resources.filter(({ optIn }) => !optIn);
  let server;
  beforeAll(async () => void (server = await startApiServer(name)));
  afterAll(() => server?.stop());

  test('equals its catalog entry, deprecation warnings included', async () => {
    const { source, warnings } = await observe(server);
    expect(source.resources).toEqual(served.map(({ deprecated: _deprecated, planned: _planned, ...rest }) => rest));
    expect(warnings).toEqual(Object.fromEntries(served.map((each) => [names([each])[0], warningFor(each)])));
    expect(warnings['v1 componentstatuses']).toContain('deprecated in v1.19+');
  });

  test('shows no change against its release in the CLI, to a user with no role', async () => {
    const diff = await runJson(['diff', 'context:nobody', name, '--kubeconfig', server.kubeconfig]);
    expect(diff).toMatchObject({ added: [], removed: [], deprecated: [], unknown: [], addons: [], needsOptIn: [] });
    expect(diff.sources.from).toMatchObject({ origin: 'live', release: name });
  });

  test('is read by aggregated discovery, without walking its groups', async () => {
    const relay = await mockServer(async ({ url, headers: { accept } }, response) => {
      const headers = { accept, authorization: `Bearer ${server.tokens.nobody}` };
      const options = { headers, ca: readFileSync(server.caFile), timeoutSeconds: 60, maxMegabytes: 16 };
      const { status, body } = await request(new URL(server.url + url), options);
      response.writeHead(status, { 'content-type': 'application/json' }).end(body);
    });
    const { rows } = await runJson(['matrix', 'context:relay', '--kubeconfig', writeKubeconfig({ relay })]).finally(
      relay.stop,
    );
    expect(names(rows)).toEqual(names(served));
    expect(relay.requests.map(({ url }) => url)).toEqual(expect.arrayContaining(['/api', '/apis']));
    expect(relay.requests.filter(({ url }) => /^\/(api\/v1|apis\/apps\/v1)$/.test(url))).toEqual([]);
  });
});
