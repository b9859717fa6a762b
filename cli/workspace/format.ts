import * as z from 'zod/mini';
import { lineJson } from '@/lib/base/line-json';
import { parseJson, parseVersioned } from '@/lib/base/parse';

export interface FileFormat<T> {
  parse: (text: string) => T;
  serialize: (value: T) => string;
}

/** A JSON file that states its format and version. */
export function fileFormat<Shape extends z.core.$ZodShape>(
  name: string,
  formatVersion: number,
  shape: Shape,
): FileFormat<z.infer<z.ZodMiniObject<Shape>>> {
  const format = `kubedelta-${name}`;
  const header = z.object({ format: z.literal(format), formatVersion: z.literal(formatVersion) });
  return {
    parse(text) {
      const value = parseJson(text);
      parseVersioned(header, formatVersion, value);
      return parseVersioned(z.object(shape), formatVersion, value);
    },
    serialize: (value) => lineJson({ format, formatVersion, ...value }),
  };
}
