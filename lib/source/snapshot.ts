import * as z from 'zod/mini';
import { lineJson } from '@/lib/base/line-json';
import { parseVersioned } from '@/lib/base/parse';
import { sourceSchema, type Source } from './source';

const FORMAT_VERSION = 1;

export const snapshotSchema = z.extend(sourceSchema, {
  format: z.literal('kubedelta-snapshot'),
  formatVersion: z.literal(FORMAT_VERSION),
});

export function parseSnapshot(value: unknown): Source {
  const { format: _format, formatVersion: _version, ...source } = parseVersioned(snapshotSchema, FORMAT_VERSION, value);
  return source;
}

export function serializeSnapshot(source: Source): string {
  return lineJson({ format: 'kubedelta-snapshot', formatVersion: FORMAT_VERSION, ...source });
}
