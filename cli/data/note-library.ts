import { unique } from '@/lib/base/collections';
import { compareReleases } from '@/lib/base/release';
import { builtIns } from '@/lib/catalog/catalog';
import { assembleNote, bundledText, type NoteContext, type NoteRecord, type NoteWithText } from '@/lib/notes/assemble';
import type { ReleaseNotes } from '@/lib/notes/note';
import { bundledIndex, bundledNotes } from './bundled-notes';
import type { Dataset } from './dataset';
import { lazy } from './lazy';

export type ReleaseNotesWithText = Omit<ReleaseNotes, 'notes'> & { notes: NoteWithText[] };

/** Every note that a dataset has, in any language. */
export class NoteLibrary {
  constructor(private readonly dataset: Dataset) {}

  private readonly index = lazy(bundledIndex);

  readonly languages: () => string[] = lazy(() => ['en', 'ja']);

  readonly records: (release: string) => NoteRecord[] = lazy((release: string) => {
    const bundled = new Map(bundledNotes(release).map((note) => [note.pr, note]));
    return (this.index(release)?.notes ?? []).map((facts) => ({ release, facts, bundled: bundled.get(facts.pr) }));
  });

  readonly labels: () => Record<'sigs' | 'kinds', string[]> = lazy(() => {
    const facts = this.dataset.catalog().flatMap(({ name }) => this.index(name)?.notes ?? []);
    return {
      sigs: unique(facts.flatMap(({ sigs }) => sigs)).sort(),
      kinds: unique(facts.flatMap(({ kinds }) => kinds)).sort(),
    };
  });

  private readonly context = lazy((): NoteContext => {
    const catalog = this.dataset.catalog();
    return {
      kinds: new Map(
        builtIns(catalog).flatMap(({ kind, resource }) => [
          [kind, kind],
          [resource, kind],
        ]),
      ),
      gates: new Map(),
      releaseOf: (pr, from) =>
        catalog.find(
          ({ name }) => compareReleases(name, from) >= 0 && this.index(name)?.notes.some((note) => note.pr === pr),
        )?.name,
    };
  });

  notesOf(release: string, lang: string): ReleaseNotesWithText {
    const index = this.index(release);
    return {
      release,
      status: index ? (index.draft ? 'draft' : 'published') : 'missing',
      notes: this.records(release).map((record) =>
        assembleNote(record, bundledText(record, lang) ?? bundledText(record, 'en'), this.context()),
      ),
    };
  }
}
