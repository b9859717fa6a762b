import { load } from 'js-yaml';
import * as z from 'zod/mini';
import { bundledNoteSchema, noteIndexSchema, type BundledNote, type NoteIndex } from '@/lib/notes/note';
import { hasBundled, readBundled } from './bundled';

export function bundledIndex(release: string): NoteIndex | undefined {
  const file = `generated/notes/${release}.json`;
  return hasBundled(file) ? readBundled(file, noteIndexSchema) : undefined;
}

export function bundledNotes(release: string): BundledNote[] {
  const file = `authored/notes/${release}.yaml`;
  return hasBundled(file) ? readBundled(file, z.array(bundledNoteSchema), load) : [];
}
