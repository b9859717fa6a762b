import type { Lang } from '@/lib/i18n/lang';
import { notesText } from '@/lib/i18n/notes';
import type { Note } from '@/lib/notes/note';

/** How far a note's text can be trusted, where that differs from the bundled text in the language asked for. */
export function noteCautions(note: Note, notesLang: string, lang: Lang): string[] {
  const t = notesText[lang];
  return [
    note.origin && note.origin !== 'bundled' && t.origins[note.origin],
    note.lang && note.lang !== notesLang && t.untranslated,
    note.stale && t.stale,
    note.supersededBy && t.undoneBy(note.supersededBy, note.supersededIn ?? '?'),
  ].filter((caution) => typeof caution === 'string');
}
