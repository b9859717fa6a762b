import { groupBy, memoByObject } from '@/lib/base/collections';
import { compareReleases, minorOf } from '@/lib/base/release';
import { AUDIENCES, IMPACTS, KIND_SECTIONS, sectionOf, type Audience, type Impact, type KindSection } from './labels';
import type { Note, ReleaseNotes } from './note';

export interface NoteFilter {
  sig?: string | null;
  kind?: string | null;
  impact?: Impact | null;
  audience?: Audience | null;
  urgent?: boolean;
  /** On a managed provider, notes for kubeadm users and Go developers alone are folded away. */
  managed?: boolean;
}

/** `network` from `SIG Network` or `sig/network`. */
export const normalizeLabel = (label: string): string =>
  label
    .trim()
    .toLowerCase()
    .replace(/^(sig|kind)[ /-]/, '')
    .replace(/[ _]/g, '-');

export function filterNotes<T extends Note>(notes: readonly T[], filter: NoteFilter): T[] {
  return notes.filter(
    (note) =>
      (!filter.sig || note.sigs.includes(filter.sig)) &&
      (!filter.kind || note.kinds.includes(filter.kind)) &&
      (!filter.impact || note.impact === filter.impact) &&
      (!filter.audience || note.audience.includes(filter.audience)) &&
      (!filter.urgent || note.urgent),
  );
}

/** Whether a note names a kind or a feature gate. */
export function namesIt(note: Note, name: string): boolean {
  return note.apis.includes(name) || note.gates.includes(name) || note.names.includes(name);
}

/** Whether a later note, no later than `target`, takes this one back. */
export function isUndone(note: Note, target: string): boolean {
  return note.supersededIn !== undefined && compareReleases(note.supersededIn, target) <= 0;
}

/** What must be read before upgrading to `target`. */
export function isPressing(note: Note, target: string): boolean {
  return (note.urgent || note.impact === 'breaking') && !isUndone(note, target);
}

const isSelfManagedOnly = ({ audience }: Note): boolean =>
  audience.length > 0 && audience.every((each) => each === 'kubeadm' || each === 'developers');

const impactRank = (note: Note): number => (note.impact ? IMPACTS.indexOf(note.impact) : IMPACTS.length);
const audienceRank = (note: Note): number =>
  Math.min(AUDIENCES.length, ...note.audience.map((each) => AUDIENCES.indexOf(each)));

/** Pressing notes first, and among them what breaks workloads before what breaks Go code. */
export function sortNotes<T extends Note>(notes: readonly T[], target: string): T[] {
  // One number, as a search sorts thousands of notes on each key.
  const rankOf = (note: Note): number => {
    const pressing = isPressing(note, target);
    const digits = [
      Number(isUndone(note, target)),
      Number(!pressing),
      impactRank(note),
      Number(!note.urgent),
      pressing ? audienceRank(note) : 0,
    ];
    return digits.reduce((rank, digit) => rank * 10 + digit) * 1000 + minorOf(note.release);
  };
  return notes
    .map((note) => ({ note, rank: rankOf(note) }))
    .sort((a, b) => a.rank - b.rank || a.note.pr - b.note.pr)
    .map(({ note }) => note);
}

/** A note that stands for every release that lists its PR. */
export type ShownNote = Note & { releases: string[] };

// The same object each time, so that a page redraws only the notes that changed.
const shownAlone = memoByObject((note: Note): ShownNote => ({ ...note, releases: [note.patch ?? note.release] }));

export function oncePerPr(notes: readonly Note[]): ShownNote[] {
  return [...groupBy(notes, ({ pr }) => pr).values()].flatMap((copies) => {
    if (copies.length === 1) return copies.map(shownAlone);
    const labelled =
      copies.findLast(({ impact }) => impact === 'breaking') ?? copies.findLast(({ impact }) => impact) ?? copies[0];
    if (!labelled) return [];
    // A machine's text beats the bundled one only where that is the English fallback.
    const translated =
      copies.find(({ origin }) => origin === 'team') ??
      copies.find(({ origin, lang }) => origin === 'machine' && lang !== labelled.lang);
    const { body, lang, origin, stale } = translated ?? [labelled, ...copies].find((copy) => copy.body) ?? labelled;
    const releases = copies.map((copy) => copy.patch ?? copy.release);
    return [{ ...labelled, body, lang, origin, stale, urgent: copies.some((copy) => copy.urgent), releases }];
  });
}

export interface NoteDigest {
  pressing: ShownNote[];
  /** The rest, by kind in the changelog's order. */
  sections: { kind: KindSection; notes: ShownNote[] }[];
  folded: ShownNote[];
  undone: ShownNote[];
  /** Notes that only the index has. Urgent ones are in `pressing` instead. */
  textless: ShownNote[];
  total: number;
  /** Pressing notes of the range that the filter leaves out. */
  hiddenPressing: number;
}

/** `found` is what a search left of `notes`. */
export function digestNotes(
  notes: readonly Note[],
  target: string,
  filter: NoteFilter = {},
  found = notes,
): NoteDigest {
  const shown = sortNotes(oncePerPr(filterNotes(found, filter)), target);
  const places = groupBy(shown, (note) => {
    if (isUndone(note, target)) return 'undone';
    if (filter.managed && isSelfManagedOnly(note)) return 'folded';
    if (isPressing(note, target)) return 'pressing';
    return note.body ? sectionOf(note.kinds) : 'textless';
  });
  const pressing = places.get('pressing') ?? [];
  const allPressing = new Set(notes.filter((note) => isPressing(note, target)).map(({ pr }) => pr));
  return {
    pressing,
    sections: KIND_SECTIONS.map((kind) => ({ kind, notes: places.get(kind) ?? [] })).filter(
      (section) => section.notes.length,
    ),
    folded: places.get('folded') ?? [],
    undone: places.get('undone') ?? [],
    textless: places.get('textless') ?? [],
    total: shown.length,
    hiddenPressing: allPressing.size - shown.filter(({ pr }) => allPressing.has(pr)).length,
  };
}

/** How many PRs have each value, the commonest first. */
export function countBy<T>(notes: readonly Note[], valuesOf: (note: Note) => readonly (T | null)[]): [T, number][] {
  const prs = new Map<T, Set<number>>();
  for (const note of notes) {
    for (const value of valuesOf(note)) if (value) prs.set(value, (prs.get(value) ?? new Set<number>()).add(note.pr));
  }
  return [...prs].map(([value, set]): [T, number] => [value, set.size]).sort((a, b) => b[1] - a[1]);
}

export function countBreaking(notes: readonly Note[], target: string, managed = false): number {
  const counts = (note: Note): boolean =>
    note.impact === 'breaking' && !isUndone(note, target) && !(managed && isSelfManagedOnly(note));
  return new Set(notes.filter(counts).map(({ pr }) => pr)).size;
}

/** The newest of some releases: a note stands unless it was taken back by then. */
export function targetOf(releases: readonly ReleaseNotes[]): string {
  return releases.at(-1)?.release ?? '1.0';
}

export function withoutPatches<T extends ReleaseNotes>(releases: readonly T[]): T[] {
  return releases.map((release) => ({ ...release, notes: release.notes.filter((note) => !note.patch) }));
}
