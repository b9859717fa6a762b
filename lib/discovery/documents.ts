import * as z from 'zod/mini';
import { uniqueBy } from '@/lib/base/collections';
import { apiKey, compareApis, groupOf, joinApiVersion, versionOf } from '@/lib/source/api';
import type { Gap, GapReason, Resource } from '@/lib/source/source';

// Go writes an empty list as null.
const list = <T extends z.ZodMiniType>(item: T) => z.nullish(z.array(item));

export const coreVersionsSchema = z.object({ versions: z.array(z.string()) });
export const groupSchema = z.object({ name: z.string(), versions: list(z.object({ groupVersion: z.string() })) });
export const groupListSchema = z.object({ groups: z.nullable(z.array(groupSchema)) });

export const resourceListSchema = z.object({
  groupVersion: z.string(),
  resources: list(
    z.object({ name: z.string(), kind: z.string(), namespaced: z.optional(z.boolean()), shortNames: list(z.string()) }),
  ),
});

/** `apidiscovery.k8s.io` v2 and v2beta1 have one shape. */
export const aggregatedSchema = z.object({
  kind: z.literal('APIGroupDiscoveryList'),
  items: list(
    z.object({
      metadata: z.optional(z.object({ name: z.optional(z.string()) })),
      versions: list(
        z.object({
          version: z.string(),
          freshness: z.optional(z.string()),
          resources: list(
            z.object({
              resource: z.string(),
              responseKind: z.nullish(z.object({ kind: z.optional(z.string()) })),
              scope: z.optional(z.string()),
              shortNames: list(z.string()),
            }),
          ),
        }),
      ),
    }),
  ),
});

/** What some discovery documents showed. */
export interface Discovered {
  resources: Resource[];
  gaps: Gap[];
}

export function gapAt(apiVersion: string, reason: GapReason, status?: number): Gap {
  return { group: groupOf(apiVersion), version: versionOf(apiVersion), reason, ...(status && { status }) };
}

export function advertisedVersions(groups: z.infer<typeof groupSchema>[] | null): string[] {
  return (groups ?? []).flatMap((group) => group.versions ?? []).map((version) => version.groupVersion);
}

export function readResourceList(document: z.infer<typeof resourceListSchema>): Discovered {
  const resources = (document.resources ?? [])
    .filter(({ name }) => !name.includes('/'))
    .map(({ name, kind, namespaced, shortNames }) => ({
      apiVersion: document.groupVersion,
      resource: name,
      kind,
      namespaced,
      ...(shortNames?.length && { shortNames }),
    }));
  return { resources, gaps: [] };
}

export function readAggregated(document: z.infer<typeof aggregatedSchema>): Discovered {
  const versions = (document.items ?? []).flatMap((group) =>
    (group.versions ?? []).map((version): Discovered => {
      const apiVersion = joinApiVersion(group.metadata?.name ?? '', version.version);
      // A stale entry may still list what it once served, which is no evidence of today.
      if (version.freshness === 'Stale') return { resources: [], gaps: [gapAt(apiVersion, 'stale')] };
      // An entry without a kind only holds subresources.
      const resources = (version.resources ?? []).map(({ resource, responseKind, scope, shortNames }) => ({
        name: resource,
        kind: responseKind?.kind ?? '',
        namespaced: scope === 'Namespaced',
        shortNames,
      }));
      return readResourceList({ groupVersion: apiVersion, resources: resources.filter(({ kind }) => kind) });
    }),
  );
  return mergeDiscovered(versions);
}

export function mergeDiscovered(parts: readonly Discovered[]): Discovered {
  return {
    resources: uniqueBy(
      parts.flatMap((part) => part.resources),
      apiKey,
    ).sort(compareApis),
    gaps: uniqueBy(
      parts.flatMap((part) => part.gaps),
      (gap) => `${gap.group} ${gap.version} ${gap.resource}`,
    ),
  };
}
