import { compareReleases } from '@/lib/base/release';
import type { Api } from '@/lib/source/api';
import { findResource } from '@/lib/source/cell';
import type { Catalog } from './catalog';

/** What the catalog shows of one API over all releases. */
export interface Lifetime {
  /** The releases that serve it by default. */
  served: string[];
  /** The releases that have it at all. */
  present: string[];
  deprecatedIn: string | null;
  removedIn: string | null;
  /** For an API that the newest release still has. */
  plannedRemoval: string | null;
}

export function lifetimeOf(catalog: Catalog, api: Api): Lifetime {
  const sightings = catalog.flatMap((source) => {
    const resource = findResource(source, api);
    return resource ? [{ release: source.name, resource }] : [];
  });
  const last = sightings.at(-1);
  const announced = last?.resource.deprecated || last?.resource.planned;
  // 1.16 and 1.17 can still turn on the workload APIs that count as removed in 1.16.
  const retiredAtStart = last?.resource.optIn && announced?.removal === catalog[0]?.name;
  const gone = last && catalog.find(({ name }) => compareReleases(name, last.release) > 0)?.name;
  const removedIn = (retiredAtStart ? announced?.removal : gone) ?? null;
  return {
    served: sightings.filter(({ resource }) => !resource.optIn).map(({ release }) => release),
    present: sightings.map(({ release }) => release),
    deprecatedIn: (last?.resource.deprecated && last.resource.deprecated.since) || null,
    removedIn,
    plannedRemoval: removedIn ? null : (announced?.removal ?? null),
  };
}
