import { existsSync } from 'node:fs';
import * as z from 'zod/mini';
import { listFiles } from '@/cli/files/list';
import { packagePath } from '@/cli/files/package';
import { readText } from '@/cli/files/read';
import { errorAt } from '@/lib/base/errors';
import { parseJson, parseWith } from '@/lib/base/parse';
import { mergeCatalogs, type Catalog } from '@/lib/catalog/catalog';
import type { Source } from '@/lib/source/source';

export const hasBundled = (file: string): boolean => existsSync(packagePath('data', file));

/** Reads a file of the package's own `data/`. */
export function readBundled<T>(
  file: string,
  schema: z.ZodMiniType<T>,
  parse: (text: string) => unknown = parseJson,
): T {
  const text = readText(packagePath('data', file));
  try {
    return parseWith(schema, parse(text));
  } catch (error) {
    throw errorAt(`data/${file}`, error);
  }
}

/** Every command starts here, so the generated files are held to their schema by a test, and not on each run. */
export function bundledCatalog(): Catalog {
  const files = listFiles(packagePath('data/generated/catalog'), '.json');
  return mergeCatalogs(files.map((file) => readBundled(`generated/catalog/${file}`, z.custom<Source>())));
}
