import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startApiServer } from '@/scripts/servers/api-server';
import { KUBECTL, toolPath } from '@/scripts/servers/tools';
import { names, release } from '../support/catalog';
import { tempFolder } from '../support/cli';
import { execUser, printCredential, snapshot, tunnelTo } from '../support/fleet';
import { selfSigned, writeKubeconfig } from '../support/mock-server';
import { clusterOf } from '../support/sources';

const client = selfSigned('DNS:client', '/CN=operator/O=system:masters');
let server, proxy;
beforeAll(async () => {
  server = await startApiServer('1.34', [`--client-ca-file=${client.certFile}`, '--emulated-version=1.32']);
  proxy = await tunnelTo(Number(new URL(server.url).port));
});
afterAll(() => Promise.all([proxy?.stop(), server?.stop()]));

function read(entry) {
  const folder = tempFolder({
    'ca.crt': readFileSync(server.caFile),
    'keys/client.crt': client.cert,
    'keys/client.key': client.key,
    'keys/token': `${server.tokens.admin}\n`,
  });
  return snapshot(['--kubeconfig', writeKubeconfig({ prod: { ...server, ...entry } }, path.join(folder, 'config'))]);
}
const base64 = (bytes) => bytes.toString('base64');

test.each(
  Object.entries({
    'a client certificate and a CA by relative paths': () => ({
      caFile: 'ca.crt',
      user: { 'client-certificate': 'keys/client.crt', 'client-key': 'keys/client.key' },
    }),
    'an inline client certificate and CA': () => ({
      caFile: undefined,
      cluster: { 'certificate-authority-data': base64(readFileSync(server.caFile)) },
      user: { 'client-certificate-data': base64(client.cert), 'client-key-data': base64(client.key) },
    }),
    'a tokenFile': () => ({ user: { tokenFile: 'keys/token' } }),
    'a token beside a tokenFile that is gone': () => ({ user: { token: server.tokens.admin, tokenFile: 'gone' } }),
    'an exec plugin with a token': () => ({ user: execUser(printCredential({ token: server.tokens.admin })) }),
    'an exec plugin with a certificate': () => ({
      user: execUser(printCredential({ clientCertificateData: `${client.cert}`, clientKeyData: `${client.key}` })),
    }),
    'insecure-skip-tls-verify': () => ({ caFile: undefined, cluster: { 'insecure-skip-tls-verify': true } }),
    'tls-server-name': () => ({ cluster: { 'tls-server-name': 'kubernetes.default' } }),
  }),
)('%s reads as the admin', async (_name, entry) => {
  const { code, source, stderr } = await read(entry());
  expect([code, source?.unread], stderr).toEqual([0, []]);
});

test.each([{}, { 'tls-server-name': 'kubernetes.default' }])('proxy-url with %j takes one tunnel', async (more) => {
  proxy.tunnels.length = 0;
  const { code, stderr } = await read({ cluster: { 'proxy-url': proxy.url, ...more } });
  expect([code, proxy.tunnels.map(({ target }) => target)], stderr).toEqual([0, [new URL(server.url).host]]);
});

test.each([
  ['a bad CA', () => ({ caFile: selfSigned().certFile }), /certificate is not trusted/],
  ['a bad CA, by proxy', () => ({ caFile: client.certFile, cluster: { 'proxy-url': proxy.url } }), /not trusted/],
  ['a wrong TLS name', () => ({ cluster: { 'tls-server-name': 'other' } }), /for another name/],
  [
    'a wrong TLS name, by proxy',
    () => ({ cluster: { 'tls-server-name': 'other', 'proxy-url': proxy.url } }),
    /another/,
  ],
  ['an expired token', () => ({ user: { token: 'expired' } }), /refused the credentials \(401\)/],
])('%s fails with its cause and no address', async (_name, entry, cause) => {
  const { code, sources, stdout, stderr } = await read(entry());
  expect([code, sources, stderr]).toEqual([1, [], expect.stringMatching(cause)]);
  expect(stdout + stderr).not.toContain('127.0.0.1');
});

test('impersonation reads as the other user', async () => {
  const { source } = await read({ user: { token: server.tokens.admin, as: 'guest' } });
  expect(source.unread.map(({ status }) => status)).toEqual([403, 403]);
});

test('kubectl proxy needs no credentials', async () => {
  const args = ['proxy', '--kubeconfig', server.kubeconfig, '--address=127.0.0.1', '--port=0'];
  const child = spawn(toolPath(KUBECTL), args, { env: { HOME: tempFolder() } });
  onTestFinished(() => void child.kill());
  const [address] = /127\.0\.0\.1:\d+/.exec(await once(child.stdout, 'data'));
  const { code, source } = await read({ url: `http://${address}`, caFile: undefined, user: {} });
  expect([code, source.unread]).toEqual([0, []]);
});

test('an emulated version is the release, and serves what that release does', async () => {
  const { source } = await read({});
  expect(source).toMatchObject({ release: '1.32', gitVersion: expect.stringMatching(/^v1\.34\./) });
  expect(names(source.resources)).toEqual(names(clusterOf(release('1.32')).resources));
});
