import { readFileSync } from 'node:fs';
import type { Plugin } from 'esbuild';

/**
 * js-yaml starts its state with a spread, for which Node 20 makes a new hidden class each time. Parsing a document
 * at a time then takes twice as long. A property before the spread avoids that, and changes nothing else.
 */
export const jsYamlOneShape: Plugin = {
  name: 'js-yaml-one-shape',
  setup(bundler) {
    bundler.onLoad({ filter: /js-yaml\.mjs$/ }, ({ path }) => {
      const parts = readFileSync(path, 'utf8').split(
        /(?<=const state = \{)(?=\s+\.\.\.DEFAULT_(?:PARSER|CONSTRUCTOR)_)/,
      );
      if (parts.length !== 3) throw new Error('js-yaml has changed. Measure whether this plugin is still needed.');
      return { contents: parts.join('shape: 0,') };
    });
  },
};
