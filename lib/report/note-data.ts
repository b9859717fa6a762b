import type { NoteWithText } from '@/lib/notes/assemble';
import type { Note } from '@/lib/notes/note';
import type { CsvValue } from '@/lib/rich/to-csv';

/** JSON has a note's Markdown, not its parsed form. */
export const toJsonNote = ({ body: _body, original: _original, ...note }: Note): unknown => note;

export function noteRows(notes: readonly NoteWithText[]): CsvValue[][] {
  return [
    [
      'release',
      'pr',
      'author',
      'sigs',
      'kinds',
      'urgent',
      'impact',
      'audience',
      'supersededBy',
      'lang',
      'origin',
      'text',
    ],
    ...notes.map((note) => [
      note.patch ?? note.release,
      note.pr,
      note.author,
      note.sigs.join(' '),
      note.kinds.join(' '),
      note.urgent,
      note.impact,
      note.audience.join(' '),
      note.supersededBy,
      note.lang,
      note.origin,
      note.text,
    ]),
  ];
}
