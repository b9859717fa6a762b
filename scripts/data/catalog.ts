import * as z from 'zod/mini';
import { uniqueBy } from '@/lib/base/collections';
import { minorOf } from '@/lib/base/release';
import type { Catalog } from '@/lib/catalog/catalog';
import { deriveRelease, isRetiredIn116, type Derivation } from '@/lib/catalog/derive';
import { swaggerResources } from '@/lib/catalog/swagger';
import { parseDeprecationWarning } from '@/lib/catalog/warning';
import { apiKey, joinApiVersion, kindKey, stabilityOf } from '@/lib/source/api';
import { findResource } from '@/lib/source/cell';
import type { Deprecation, Resource, Source } from '@/lib/source/source';
import type { Capture } from './capture';
import type { Upstream } from './upstream';

/** Servers send warnings, and upstream has lifecycle data, from this release on. */
const FIRST_WITH_LIFECYCLE = '1.19';

const gvk = { group: z.string(), version: z.string(), kind: z.string() };
const lifecycleSchema = z.array(
  z.object({
    ...gvk,
    deprecated: z.nullable(z.string()),
    removed: z.nullable(z.string()),
    replacement: z.nullable(z.object(gvk)),
  }),
);
const goResourcesSchema = z.array(z.object({ ...gvk, namespaced: z.boolean(), plural: z.nullable(z.string()) }));

const hasLifecycle = (release: string): boolean => minorOf(release) >= minorOf(FIRST_WITH_LIFECYCLE);

function announcements(upstream: Upstream, release: string, catalog: Catalog): Derivation['announcementOf'] {
  const entries = upstream.json(
    `lifecycle/${hasLifecycle(release) ? release : FIRST_WITH_LIFECYCLE}.json`,
    lifecycleSchema,
  );
  const byKind = new Map<string, Deprecation>();
  for (const { group, version, kind, deprecated, removed, replacement: next } of entries) {
    if (!deprecated) continue;
    byKind.set(kindKey({ apiVersion: joinApiVersion(group, version), kind }), {
      since: deprecated,
      removal: removed ?? undefined,
      replacement: next ? { apiVersion: joinApiVersion(next.group, next.version), kind: next.kind } : undefined,
    });
  }
  return (api) => {
    const announced = byKind.get(kindKey(api));
    if (announced) return isRetiredIn116(api) ? { ...announced, removal: '1.16' } : announced;
    // The lifecycle data has no stable kind's deprecation (ComponentStatus, Endpoints), but the servers' warnings do.
    const measured = catalog.map((source) => findResource(source, api)?.deprecated).findLast(Boolean);
    const isDue =
      measured && stabilityOf(api.apiVersion) === 'stable' && minorOf(measured.since ?? release) <= minorOf(release);
    return isDue ? measured : undefined;
  };
}

/** Go types give no plural for two kinds and leave out those without a client, so the earlier release fills both in. */
function preReleaseResources(upstream: Upstream, release: string, previous: Source | undefined): Resource[] {
  const listed = upstream.json(`openapi/${release}.derived-resources.json`, goResourcesSchema);
  const named = listed.flatMap(({ group, version, kind, namespaced, plural }) =>
    plural ? [{ apiVersion: joinApiVersion(group, version), resource: plural, kind, namespaced }] : [],
  );
  const types = new Set(Object.values(upstream.swagger(release).definitions ?? {}).flatMap(kindsOfDefinition));
  const listedKinds = new Set(
    listed.map(({ group, version, kind }) => kindKey({ apiVersion: joinApiVersion(group, version), kind })),
  );
  const carried = (previous?.resources ?? []).filter(
    (each) => listedKinds.has(kindKey(each)) || types.has(kindKey(each)) || stabilityOf(each.apiVersion) === 'stable',
  );
  return uniqueBy([...named, ...carried], apiKey);
}

function kindsOfDefinition(definition: unknown): string[] {
  const schema = z.object({ 'x-kubernetes-group-version-kind': z.array(z.object(gvk)) });
  const kinds = schema.safeParse(definition).data?.['x-kubernetes-group-version-kind'] ?? [];
  return kinds.map(({ group, version, kind }) => kindKey({ apiVersion: joinApiVersion(group, version), kind }));
}

/** A release from upstream's files alone. `catalog` holds the other releases. */
export function deriveFromUpstream(
  upstream: Upstream,
  release: string,
  catalog: Catalog,
  alsoPossible: Resource[] = [],
): Source {
  const preRelease = upstream.isPreRelease(release);
  const previous = catalog.findLast(({ name }) => minorOf(name) < minorOf(release));
  const listed = preRelease
    ? preReleaseResources(upstream, release, previous)
    : swaggerResources(upstream.swagger(release));
  return deriveRelease({
    release,
    origin: preRelease ? 'pre-release' : 'derived',
    possible: uniqueBy([...alsoPossible, ...listed], apiKey),
    catalog,
    announcementOf: announcements(upstream, release, catalog),
  });
}

/** What the servers showed overrules the derivation, which only adds what neither run could turn on. */
function measureRelease(
  upstream: Upstream,
  release: string,
  { defaults, everything }: Capture,
  catalog: Catalog,
): Source {
  const derived = deriveFromUpstream(upstream, release, catalog, [
    ...defaults.source.resources,
    ...everything.source.resources,
  ]);
  const resources = derived.resources.map((resource): Resource => {
    const header = defaults.warnings[apiKey(resource)] ?? everything.warnings[apiKey(resource)];
    const deprecated =
      header !== undefined && hasLifecycle(release) ? parseDeprecationWarning(header) : resource.deprecated;
    const optIn = findResource(defaults.source, resource) ? undefined : true;
    return { ...resource, optIn, deprecated, planned: deprecated ? undefined : resource.planned };
  });
  const { name, type, coverage, gaps } = derived;
  return { name, type, origin: 'measured', release, gitVersion: defaults.source.gitVersion, coverage, gaps, resources };
}

export function buildCatalog(upstream: Upstream, captures: ReadonlyMap<string, Capture>): Catalog {
  let measured: Catalog = [];
  for (const [release, capture] of captures)
    measured = [...measured, measureRelease(upstream, release, capture, measured)];
  let catalog = measured;
  for (const release of upstream.releases.filter((each) => !captures.has(each))) {
    catalog = [...catalog, deriveFromUpstream(upstream, release, catalog)].sort(
      (a, b) => minorOf(a.name) - minorOf(b.name),
    );
  }
  return catalog;
}
