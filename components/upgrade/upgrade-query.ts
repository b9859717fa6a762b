import { load, query, type Query } from '@/components/data/client';
import { basicsQuery, gatesQuery, notesQuery, sourceQuery } from '@/components/data/queries';
import type { Range } from '@/components/sources/use-range';
import { releasesCrossed } from '@/lib/base/release';
import { compareUpgrade, type Upgrade } from '@/lib/compare/upgrade';
import type { GateData } from '@/lib/gates/gates';
import type { ReleaseNotes } from '@/lib/notes/note';
import { withoutPatches } from '@/lib/notes/select';

export interface LoadedUpgrade {
  upgrade: Upgrade;
  /** The notes of the minor releases that it crosses. */
  releases: ReleaseNotes[];
  gates: GateData;
}

async function loadUpgrade(range: Range, notesLang: string): Promise<LoadedUpgrade> {
  const [{ catalog }, gates, from, to] = await Promise.all([
    load(basicsQuery),
    load(gatesQuery),
    load(sourceQuery(range.from)),
    load(sourceQuery(range.to)),
  ]);
  const releases = await load(
    notesQuery(from.release && to.release ? releasesCrossed(from.release, to.release) : [], notesLang),
  );
  return {
    gates,
    upgrade: compareUpgrade(catalog, from, to),
    releases: withoutPatches(releases),
  };
}

export function upgradeQuery(range: Range, notesLang: string): Query<LoadedUpgrade> {
  return query(['upgrade', range.from, range.to, notesLang], () => loadUpgrade(range, notesLang));
}
