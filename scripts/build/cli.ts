import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { jsYamlOneShape } from './js-yaml-plugin';
import { licencesOf } from './licences';

rmSync('dist/cli', { recursive: true, force: true });
const { metafile } = await build({
  metafile: true,
  entryPoints: ['cli/main.ts'],
  outdir: 'dist/cli',
  bundle: true,
  splitting: true,
  minify: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  legalComments: 'none',
  // Bundled CommonJS packages call `require` and read `__filename`.
  banner: {
    js: "#!/usr/bin/env node\nimport{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url),__filename=import.meta.url;",
  },
  plugins: [jsYamlOneShape],
  logLevel: 'warning',
});
chmodSync('dist/cli/main.js', 0o755);
writeFileSync('dist/THIRD-PARTY-LICENSES.txt', licencesOf(Object.keys(metafile.inputs)));
