import { existsSync } from 'node:fs';
import * as z from 'zod/mini';
import { listFiles } from '@/cli/files/list';
import { packagePath } from '@/cli/files/package';
import { readText } from '@/cli/files/read';
import { errorAt } from '@/lib/base/errors';
import { parseJson, parseWith } from '@/lib/base/parse';
import { mergeCatalogs, type Catalog } from '@/lib/catalog/catalog';
import { resourceSchema, sourceSchema, type Resource } from '@/lib/source/source';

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

/** Every command starts here, and most resources repeat from release to release, so each is checked once. */
export function bundledCatalog(): Catalog {
  const checked = new Map<string, Resource>();
  const once = z.transform((value: unknown) => {
    const key = JSON.stringify(value);
    const resource = checked.get(key) ?? parseWith(resourceSchema, value);
    checked.set(key, resource);
    return resource;
  });
  const schema = z.extend(sourceSchema, { resources: z.array(once) });
  const files = listFiles(packagePath('data/generated/catalog'), '.json');
  return mergeCatalogs(files.map((file) => readBundled(`generated/catalog/${file}`, schema)));
}
