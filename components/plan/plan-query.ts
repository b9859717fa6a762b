import { load, query, type Query } from '@/components/data/client';
import { gatesQuery } from '@/components/gates/gates-query';
import type { Range } from '@/components/sources/use-range';
import { upgradeQuery, type LoadedUpgrade } from '@/components/upgrade/upgrade-query';
import type { GateData } from '@/lib/gates/gates';

export function planQuery(range: Range, notesLang: string): Query<LoadedUpgrade & { gates: GateData }> {
  return query(['plan', range.from, range.to, notesLang], async () => {
    const [loaded, gates] = await Promise.all([load(upgradeQuery(range, notesLang)), load(gatesQuery)]);
    return { ...loaded, gates };
  });
}
