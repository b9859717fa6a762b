import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { ROOT, fixture, tempFolder } from '../support/cli';

const npm = (cwd, ...args) =>
  execFileSync('npm', [...args, '--offline', '--cache', tempFolder()], { cwd, encoding: 'utf8', stdio: 'pipe' });
// Only Node: no checkout and no build tool is within reach.
const env = { PATH: path.dirname(process.execPath), HOME: tempFolder() };
let tarball;

beforeAll(() => {
  // Packing the checkout itself would rebuild dist/ under the other tests.
  const copy = tempFolder();
  const manifest = JSON.parse(readFileSync(path.join(ROOT, 'package.json'), 'utf8'));
  for (const entry of [...manifest.files, 'LICENSE'])
    cpSync(path.join(ROOT, entry), path.join(copy, entry), { recursive: true });
  writeFileSync(path.join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  tarball = path.join(copy, JSON.parse(npm(copy, 'pack', '--json'))[0].filename);
});

describe.each([
  ['local', [], 'node_modules/.bin'],
  ['global', ['--global', '--prefix', '.'], 'bin'],
])('installed as a %s package with no network', (_, flags, bin) => {
  const cwd = tempFolder({ 'package.json': {} });
  const kubedelta = (...args) => spawnSync(path.join(cwd, bin, 'kubedelta'), args, { cwd, env, encoding: 'utf8' });
  beforeAll(() => npm(cwd, 'install', tarball, ...flags));

  test('diff, notes and check work', () => {
    expect(JSON.parse(kubedelta('diff', '1.21', '1.22', '-o', 'json').stdout).removed).toHaveLength(23);
    expect(kubedelta('notes', '1.27', '--sig', 'network', '--lang', 'ja').stdout).toContain('フィーチャーゲート');
    expect(kubedelta('check', fixture('cases/list.yaml'), '--to', '1.33')).toMatchObject({
      status: 2,
      stdout: expect.stringContaining('policy/v1'),
    });
  });

  test('export writes a site with no placeholder left', () => {
    expect(kubedelta('export', '--out', 'site', '--base-path', '/docs').status).toBe(0);
    expect(readFileSync(path.join(cwd, 'site/ja/index.html'), 'utf8')).toMatch(
      /^(?![^]*__kubedelta_base__)[^]*"\/docs\/_next\//,
    );
    expect(existsSync(path.join(cwd, 'site/data/notes/1.27.ja.json'))).toBe(true);
  });

  test('serve answers', async () => {
    const child = spawn(path.join(cwd, bin, 'kubedelta'), ['serve', '--port', '0'], { cwd, env });
    try {
      const [url] = /http:\S+/.exec(String((await once(child.stdout, 'data'))[0]));
      const answers = await Promise.all(['ja/', 'data/catalog.json'].map((file) => fetch(url + file)));
      expect(answers.map(({ status }) => status)).toEqual([200, 200]);
    } finally {
      child.kill();
    }
  });

  test('it has the kubectl plugin', () =>
    expect(readdirSync(path.join(cwd, bin)).sort()).toEqual(['kubectl-delta', 'kubedelta']));
});

test('npx runs the tarball', () => {
  expect(npm(tempFolder(), 'exec', '--yes', `--package=${tarball}`, '--call', 'kubedelta diff 1.26 1.27')).toContain(
    'csistoragecapacities',
  );
});
