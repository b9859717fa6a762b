import { readFileSync } from 'node:fs';
import { load } from 'js-yaml';
import * as z from 'zod/mini';
import { AUDIENCES, IMPACTS } from '@/lib/notes/labels';

const authoredNoteSchema = z.strictObject({
  pr: z.int(),
  impact: z.enum(IMPACTS),
  audience: z.array(z.enum(AUDIENCES)).check(z.minLength(1)),
  supersededBy: z.optional(z.int()),
  en: z.string().check(z.minLength(1)),
  ja: z.string().check(z.minLength(1)),
});
export type AuthoredNote = z.infer<typeof authoredNoteSchema>;

export function readAuthoredNotes(release: string): AuthoredNote[] {
  const file = `data/authored/notes/${release}.yaml`;
  const parsed = z.array(authoredNoteSchema).safeParse(load(readFileSync(file, 'utf8'), { filename: file }));
  if (!parsed.success) throw new Error(`${file}:\n${z.prettifyError(parsed.error)}`);
  return parsed.data;
}
