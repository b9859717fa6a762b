import { cached } from '@/lib/base/collections';
import type { Audience, Impact } from './labels';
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

/** How many PRs have each value, the commonest first. */
export function countBy<T>(notes: readonly Note[], valuesOf: (note: Note) => readonly (T | null)[]): [T, number][] {
  const prs = new Map<T, Set<number>>();
  for (const note of notes) {
    for (const value of valuesOf(note)) if (value) cached(prs, value, () => new Set<number>()).add(note.pr);
  }
  return [...prs].map(([value, set]): [T, number] => [value, set.size]).sort((a, b) => b[1] - a[1]);
}

export function withoutPatches<T extends ReleaseNotes>(releases: readonly T[]): T[] {
  return releases.map((release) => ({ ...release, notes: release.notes.filter((note) => !note.patch) }));
}

export interface FacetCounts {
  sig: [string, number][];
  kind: [string, number][];
  impact: [Impact, number][];
  audience: [Audience, number][];
}

export function countFacets(notes: readonly Note[], filter: NoteFilter): FacetCounts {
  // Among the notes that the other filters leave, so that each count is what choosing it would show.
  const without = (key: keyof NoteFilter): Note[] => filterNotes(notes, { ...filter, [key]: null });
  return {
    sig: countBy(without('sig'), (note) => note.sigs),
    kind: countBy(without('kind'), (note) => note.kinds),
    impact: countBy(without('impact'), (note) => [note.impact]),
    audience: countBy(without('audience'), (note) => note.audience),
  };
}
