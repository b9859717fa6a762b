import { load, query, type Query } from '@/components/data/client';
import { basicsQuery, notesQuery, sourceQuery } from '@/components/data/queries';
import type { Range } from '@/components/sources/use-range';
import { releasesCrossed } from '@/lib/base/release';
import { compareUpgrade, type Upgrade } from '@/lib/compare/upgrade';
import type { ReleaseNotes } from '@/lib/notes/note';
import { withoutPatches } from '@/lib/notes/select';

export interface LoadedUpgrade {
  upgrade: Upgrade;
  /** The notes of the minor releases that it crosses. */
  releases: ReleaseNotes[];
}

async function loadUpgrade(range: Range, notesLang: string): Promise<LoadedUpgrade> {
  const [{ catalog }, from, to] = await Promise.all([
    load(basicsQuery),
    load(sourceQuery(range.from)),
    load(sourceQuery(range.to)),
  ]);
  const releases = await load(notesQuery(releasesCrossed(from.release, to.release), notesLang));
  return {
    upgrade: compareUpgrade(catalog, from, to),
    releases: withoutPatches(releases),
  };
}

export function upgradeQuery(range: Range, notesLang: string): Query<LoadedUpgrade> {
  return query(['upgrade', range.from, range.to, notesLang], () => loadUpgrade(range, notesLang));
}
