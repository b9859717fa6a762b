import { uniqueBy } from '@/lib/base/collections';
import { parseMarkdown } from '@/lib/rich/from-markdown';
import { codeSpans } from '@/lib/rich/rich';
import { matchNames, namesIn } from './mentions';
import type { BundledNote, Note, NoteFacts, NoteOrigin } from './note';

/** Everything that is known of one note, in every language. */
export interface NoteRecord {
  release: string;
  patch?: string;
  facts: NoteFacts;
  bundled?: BundledNote;
  /** Upstream's text, once pulled. */
  original?: string;
}

export interface NoteText {
  text: string;
  lang: string;
  origin: NoteOrigin;
  stale?: boolean;
}

export interface NoteContext {
  kinds: ReadonlyMap<string, string>;
  gates: ReadonlyMap<string, string>;
  /** The release, from `release` on, that has a PR's note. */
  releaseOf: (pr: number, release: string) => string | undefined;
}

/** A note with the Markdown that it was parsed from, which the CLI prints and a page does not need. */
export type NoteWithText = Note & { text: string | null };

export function bundledText({ bundled }: NoteRecord, lang: string): NoteText | undefined {
  return bundled && (lang === 'en' || lang === 'ja') ? { text: bundled[lang], lang, origin: 'bundled' } : undefined;
}

export function assembleNote(record: NoteRecord, chosen: NoteText | undefined, context: NoteContext): NoteWithText {
  const { release, patch, facts, bundled, original } = record;
  // A restatement mends upstream's misspelt identifiers, so it adds to the index's names.
  const names = uniqueBy([...facts.names, ...namesIn(bundled?.en ?? '')], String);
  return {
    release,
    patch,
    ...facts,
    impact: bundled?.impact ?? null,
    audience: bundled?.audience ?? [],
    supersededBy: bundled?.supersededBy ?? null,
    supersededIn: bundled?.supersededBy ? context.releaseOf(bundled.supersededBy, release) : undefined,
    text: chosen?.text ?? null,
    body: chosen ? parseMarkdown(chosen.text) : null,
    lang: chosen?.lang ?? null,
    origin: chosen?.origin ?? null,
    stale: chosen?.stale || undefined,
    original: original && chosen?.origin !== 'upstream' ? parseMarkdown(original) : undefined,
    apis: matchNames(names, context.kinds),
    gates: names.flatMap((name) => context.gates.get(name) ?? []),
  };
}

/** A page has no use for the Markdown, or for names that the note holds elsewhere too. */
export function forPage({ text: _text, ...note }: NoteWithText): Note {
  const elsewhere = [...codeSpans(note.body ?? []), ...(note.body ? [...note.apis, ...note.gates] : [])];
  return { ...note, names: note.names.filter((name) => !elsewhere.includes(name)) };
}
