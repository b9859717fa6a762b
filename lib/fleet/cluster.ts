import { unique } from '@/lib/base/collections';
import { findRelease, isBuiltIn, type Catalog } from '@/lib/catalog/catalog';
import { diffSources, type Diff } from '@/lib/compare/diff';
import { groupOf, joinApiVersion, toApi, type Api } from '@/lib/source/api';
import { cellOf, servedResources } from '@/lib/source/cell';
import type { Source } from '@/lib/source/source';

/** How a cluster differs from a stock release. The first two are null where its release is unknown. */
export interface Drift {
  optInEnabled: Api[] | null;
  turnedOff: Api[] | null;
  addonGroups: string[];
}

export function driftOf(catalog: Catalog, cluster: Source): Drift {
  const stock = findRelease(catalog, cluster.release);
  const builtIn = new Set(cluster.resources.filter((each) => isBuiltIn(catalog, each)));
  return {
    optInEnabled: stock ? [...builtIn].filter((each) => cellOf(stock, each).state !== 'served').map(toApi) : null,
    turnedOff: stock
      ? servedResources(stock)
          .filter((each) => cellOf(cluster, each).state === 'absent')
          .map(toApi)
      : null,
    addonGroups: unique(
      cluster.resources.filter((each) => !builtIn.has(each)).map(({ apiVersion }) => groupOf(apiVersion)),
    ),
  };
}

export const LOSS_TYPES = ['removed', 'needsOptIn', 'mayLose'] as const;
export type Losses = Pick<Diff, (typeof LOSS_TYPES)[number]>;

/** Add-ons are left out: Kubernetes does not ship them, so it cannot take them away. */
export function lossesOf(catalog: Catalog, cluster: Source, target: Source): Losses {
  const builtIn = { ...cluster, resources: cluster.resources.filter((each) => isBuiltIn(catalog, each)) };
  const { removed, needsOptIn, mayLose } = diffSources(catalog, builtIn, target);
  return { removed, needsOptIn, mayLose };
}

/** What Helm's `.Capabilities.APIVersions` holds on such a cluster: each group version, and each with its kinds. */
export function helmApiVersions(source: Source): string[] {
  const advertised = source.gaps.flatMap(({ group, version, reason }) =>
    version && reason === 'version-only' ? joinApiVersion(group, version) : [],
  );
  return unique([
    ...servedResources(source).flatMap(({ apiVersion, kind }) => [apiVersion, `${apiVersion}/${kind}`]),
    ...advertised,
  ]).sort();
}
