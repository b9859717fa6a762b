import type * as z from 'zod/mini';
import { inputText } from '@/lib/i18n/input';
import { isRecord } from './collections';
import { UserError, userError } from './errors';

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // The engine's own message quotes the input, which may hold a credential.
    throw userError(inputText, (t) => (/^\s*</.test(text) ? t.htmlNotJson : text.trim() ? t.notJson : t.empty));
  }
}

export function parseWith<T>(schema: z.ZodMiniType<T>, value: unknown): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const path = issue?.path.join('.') || '/';
  const expected = issue?.code === 'invalid_type' ? issue.expected : undefined;
  throw userError(inputText, (t) => t.wrongShape(path, expected));
}

/** The file is whole, and must not be replaced. */
export class NewerFormatError extends UserError {}

/** Reads a stored file, refusing one that a later kubedelta wrote before its shape can mislead. */
export function parseVersioned<T>(schema: z.ZodMiniType<T>, newest: number, value: unknown): T {
  const found = isRecord(value) ? value.formatVersion : undefined;
  if (typeof found === 'number' && found > newest)
    throw new NewerFormatError(userError(inputText, (t) => t.newerFormat(found, newest)).text);
  return parseWith(schema, value);
}
