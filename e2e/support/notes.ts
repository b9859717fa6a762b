import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { release } from './catalog';
import { ROOT, run, runJson, tempFolder } from './cli';

/** The facts of a release's notes as the package stores them. */
export const indexed = (name) =>
  JSON.parse(readFileSync(path.join(ROOT, `data/generated/notes/${name}.json`), 'utf8')).notes;

export const prsOf = (notes) => notes.map(({ pr }) => pr).sort((a, b) => a - b);

/** The JSON of upstream's release tool. `notes` maps each PR to its text, or to its fields. */
export const krel = (notes) =>
  Object.fromEntries(
    Object.entries(notes).map(([pr, note]) => [
      pr,
      { pr_number: Number(pr), author: 'octo', ...(typeof note === 'string' ? { text: note } : note) },
    ]),
  );

const WIDGETS = { apiVersion: 'example.k8s.io/v1', resource: 'widgets', kind: 'Widget' };

export function swaggerOf(resources) {
  const paths = resources.map(({ apiVersion, resource, kind, namespaced }) => [
    `/${apiVersion === 'v1' ? 'api' : 'apis'}/${apiVersion}${namespaced ? '/namespaces/{namespace}' : ''}/${resource}`,
    { post: { 'x-kubernetes-group-version-kind': { kind } } },
  ]);
  return { swagger: '2.0', paths: Object.fromEntries(paths) };
}

/** An invented 1.38: 1.37 without ComponentStatus, with a stable Widget and a beta Gadget. */
export const swagger138 = swaggerOf([
  ...release('1.37').resources.filter(({ kind }) => kind !== 'ComponentStatus'),
  WIDGETS,
  { apiVersion: 'example.k8s.io/v1beta1', resource: 'gadgets', kind: 'Gadget' },
]);

/** A team's folder holding `files`, and the CLI run in it. */
export function team(files = {}) {
  const cwd = tempFolder(files);
  const workspace = path.join(cwd, '.kubedelta');
  const self = {
    cwd,
    run: (args, env) => run(args, { cwd, env }),
    json: (...args) => runJson(args, { cwd }),
    notes: async (...args) => (await self.json('notes', ...args)).notes,
    async ok(...args) {
      const { code, stdout, stderr } = await self.run(args);
      if (code !== 0) throw new Error(`exit ${code}: ${stderr}`);
      return stdout;
    },
    /** Pulls invented notes, and for 1.38 the release too. */
    async pull(version, notes) {
      const from = tempFolder({ 'notes.json': krel(notes), 'swagger.json': swagger138 });
      const openapi = version === '1.38' ? ['--openapi', path.join(from, 'swagger.json')] : [];
      await self.ok('pull', version, '--notes', path.join(from, 'notes.json'), ...openapi);
      return self;
    },
    /** Every file of the workspace with its content. */
    stored: () =>
      Object.fromEntries(
        readdirSync(cwd, { recursive: true, withFileTypes: true })
          .map((entry) => entry.isFile() && path.join(entry.parentPath, entry.name))
          .filter((file) => file && file.startsWith(workspace))
          .map((file) => [path.relative(workspace, file), readFileSync(file, 'utf8')]),
      ),
  };
  return self;
}

export const translationsFile = (...translations) => ({
  format: 'kubedelta-translations',
  formatVersion: 1,
  translations,
});

/** Markdown that would run or load something if it were taken at its word. */
export const ACTIVE_MARKDOWN = [
  'Start <script>window.ran = 1</script> <img src="/pixel.png" onerror="window.ran = 1"> <b>bold</b>',
  '[one](javascript:window.ran=1) [two](JaVaScRiPt&colon;window.ran=1) <javascript:window.ran=1> [three][ref]',
  '[four](data:text/html,x) ![picture](/pixel.png) [safe](https://example.com/docs)',
  '',
  '<iframe src="/frame.html"></iframe>',
  '',
  '[ref]: javascript:window.ran=1',
].join('\n');
