import { lineJson } from '@/lib/base/line-json';
import type { NoteIndex } from '@/lib/notes/note';
import type { Capture } from './capture';
import { buildCatalog } from './catalog';
import type { Upstream } from './upstream';

export const GENERATED = 'data/generated';

function noteIndex(upstream: Upstream, release: string): NoteIndex {
  return {
    release,
    draft: upstream.notesAreDraft(release),
    notes: upstream.notes(release).map(({ text: _text, ...facts }) => facts),
  };
}

/** Every file of data/generated, by its path there. */
export function generate(upstream: Upstream, captures: ReadonlyMap<string, Capture>): Map<string, string> {
  const files = new Map<string, string>();
  for (const release of buildCatalog(upstream, captures)) files.set(`catalog/${release.name}.json`, lineJson(release));
  for (const release of upstream.releases) files.set(`notes/${release}.json`, lineJson(noteIndex(upstream, release)));
  return files;
}
