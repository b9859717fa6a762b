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

/** The APIs alone, which between releases need no request. */
export function comparisonQuery({ from, to }: Range): Query<Upgrade> {
  return query(['comparison', from, to], async () => {
    const [{ catalog }, first, last] = await Promise.all([
      load(basicsQuery),
      load(sourceQuery(from)),
      load(sourceQuery(to)),
    ]);
    return compareUpgrade(catalog, first, last);
  });
}

export function upgradeQuery(range: Range, notesLang: string): Query<LoadedUpgrade> {
  return query(['upgrade', range.from, range.to, notesLang], async () => {
    const upgrade = await load(comparisonQuery(range));
    const releases = await load(notesQuery(releasesCrossed(upgrade.from.release, upgrade.to.release), notesLang));
    return { upgrade, releases: withoutPatches(releases) };
  });
}
