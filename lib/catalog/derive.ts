import { compareReleases, minorOf } from '@/lib/base/release';
import { compareApis, stabilityOf, type Api } from '@/lib/source/api';
import { findResource } from '@/lib/source/cell';
import type { Deprecation, Origin, Resource, Source } from '@/lib/source/source';
import { findBuiltInSibling, type Catalog } from './catalog';

/** KEP-3136: beta APIs that came later are off by default. */
const LAST_MINOR_WITH_NEW_DEFAULT_BETAS = 23;
/** It succeeded a default beta, so it was let through. */
const LATER_DEFAULT_BETA = 'flowcontrol.apiserver.k8s.io/v1beta3';

/** Turned off in 1.16, which counts as their removal, though a flag brought them back until 1.18. */
export function isRetiredIn116({ apiVersion, resource }: Api): boolean {
  return apiVersion.startsWith('apps/v1beta') || (apiVersion === 'extensions/v1beta1' && resource !== 'ingresses');
}

export function isOnByDefault(api: Api, release: string, catalog: Catalog): boolean {
  const stability = stabilityOf(api.apiVersion);
  if (stability !== 'beta') return stability === 'stable';
  if (isRetiredIn116(api)) return false;
  if (minorOf(release) <= LAST_MINOR_WITH_NEW_DEFAULT_BETAS || api.apiVersion === LATER_DEFAULT_BETA) return true;
  return catalog.some((each) => minorOf(each.name) <= LAST_MINOR_WITH_NEW_DEFAULT_BETAS && findResource(each, api));
}

export interface Derivation {
  release: string;
  origin: Origin;
  /** Everything that the release can serve. */
  possible: readonly Resource[];
  /** The releases known so far. */
  catalog: Catalog;
  announcementOf: (api: Api) => Deprecation | undefined;
}

/** A release's catalog entry without a server to ask. */
export function deriveRelease({ release, origin, possible, catalog, announcementOf }: Derivation): Source {
  const resources = possible.toSorted(compareApis).map((api): Resource => {
    const announced = announcementOf(api);
    const isDue = announced && compareReleases(announced.since ?? release, release) <= 0;
    return {
      apiVersion: api.apiVersion,
      resource: api.resource,
      kind: api.kind,
      namespaced: api.namespaced,
      shortNames: api.shortNames ?? findBuiltInSibling(catalog, api)?.shortNames,
      optIn: isOnByDefault(api, release, catalog) ? undefined : true,
      deprecated: isDue ? announced : false,
      planned: isDue ? undefined : announced,
    };
  });
  return { name: release, type: 'release', origin, release, coverage: 'complete', gaps: [], resources };
}

/** For a release that upstream's lifecycle data does not reach: what the release before it had announced. */
export function announcedBefore(release: string, catalog: Catalog): Derivation['announcementOf'] {
  const previous = catalog.findLast(({ name }) => compareReleases(name, release) < 0);
  return (api) => {
    const resource = previous && findResource(previous, api);
    return resource?.deprecated || resource?.planned;
  };
}
