import * as z from 'zod/mini';
import { isRecord } from '@/lib/base/collections';
import { parseWith } from '@/lib/base/parse';
import { swaggerSchema } from '@/lib/catalog/swagger';
import { crdSchema } from '@/lib/discovery/crd';
import {
  advertisedVersions,
  aggregatedSchema,
  coreVersionsSchema,
  groupListSchema,
  groupSchema,
  mergeDiscovered,
  readAggregated,
  readResourceList,
  resourceListSchema,
} from '@/lib/discovery/documents';
import { versionInfoSchema } from '@/lib/discovery/version';
import { joinApiVersion } from '@/lib/source/api';
import { parseSnapshot } from '@/lib/source/snapshot';
import type { ListingPart } from './part';

const MAX_NESTING = 8;

const placedSchema = z.array(z.object({ group: z.optional(z.string()), version: z.optional(z.string()) }));

/** `kubectl api-resources -o json` is one list without a group version, whose entries each have their own. */
function preferredList(value: Record<string, unknown>): ListingPart {
  const { resources } = parseWith(resourceListSchema, { ...value, groupVersion: '' });
  const places = parseWith(placedSchema, value.resources);
  const listed = (resources ?? []).map((resource, i) =>
    readResourceList({
      groupVersion: joinApiVersion(places[i]?.group ?? '', places[i]?.version ?? 'v1'),
      resources: [resource],
    }),
  );
  return { type: 'preferred', found: mergeDiscovered(listed) };
}

function aggregated(value: unknown): ListingPart[] {
  const document = parseWith(aggregatedSchema, value);
  const apiVersions = (document.items ?? []).flatMap(({ metadata, versions }) =>
    (versions ?? []).map(({ version }) => joinApiVersion(metadata?.name ?? '', version)),
  );
  return [
    { type: 'resources', apiVersions, found: readAggregated(document) },
    { type: 'versions', apiVersions, whole: apiVersions.some((each) => each.includes('/')) },
  ];
}

/** A dump of answers by path, as `{"/apis/batch/v1": {"status": 200, "body": …}}` or with the bodies alone. */
function answersByPath(value: Record<string, unknown>, depth: number): ListingPart[] {
  return Object.entries(value).flatMap(([path, answer]): ListingPart[] => {
    if (!isRecord(answer) || typeof answer.status !== 'number') return partsInJson(answer, depth + 1);
    const apiVersion = /^\/apis?\/(.+)/.exec(path)?.[1];
    if (answer.status === 200) return partsInJson(answer.body, depth + 1);
    return apiVersion ? [{ type: 'failure', apiVersion, status: answer.status }] : [];
  });
}

const isGroup = (value: unknown): boolean => isRecord(value) && typeof value.name === 'string' && 'versions' in value;

/** Goes by shape, as support bundles and client libraries drop `kind`. */
export function partsInJson(value: unknown, depth = 0): ListingPart[] {
  if (depth > MAX_NESTING) return [];
  if (Array.isArray(value)) {
    return value.length && value.every(isGroup)
      ? partsInJson({ groups: value }, depth)
      : value.flatMap((each) => partsInJson(each, depth + 1));
  }
  if (!isRecord(value)) return [];
  if (value.format === 'kubedelta-snapshot') return [{ type: 'snapshot', source: parseSnapshot(value) }];
  if (value.kind === 'APIGroupDiscoveryList') return aggregated(value);
  if (value.kind === 'CustomResourceDefinition') return [{ type: 'crd', crd: parseWith(crdSchema, value) }];
  if (Array.isArray(value.items)) {
    const implied = value.kind === 'CustomResourceDefinitionList' && {
      kind: 'CustomResourceDefinition',
      apiVersion: value.apiVersion,
    };
    return value.items.filter(isRecord).flatMap((item) => partsInJson({ ...implied, ...item }, depth + 1));
  }
  if ('swagger' in value) return [{ type: 'swagger', swagger: parseWith(swaggerSchema, value) }];
  if ('gitVersion' in value) return [{ type: 'server', version: parseWith(versionInfoSchema, value) }];
  if ('serverVersion' in value) return partsInJson(value.serverVersion, depth + 1);
  if (typeof value.kind === 'string' && !value.kind.startsWith('API')) return [];
  if ('groups' in value)
    return [
      { type: 'versions', apiVersions: advertisedVersions(parseWith(groupListSchema, value).groups), whole: true },
    ];
  if (isGroup(value))
    return [{ type: 'versions', apiVersions: advertisedVersions([parseWith(groupSchema, value)]), whole: false }];
  if ('versions' in value)
    return [{ type: 'versions', apiVersions: parseWith(coreVersionsSchema, value).versions, whole: false }];
  if ('resources' in value && value.groupVersion) {
    const list = parseWith(resourceListSchema, value);
    return [{ type: 'resources', apiVersions: [list.groupVersion], found: readResourceList(list) }];
  }
  if (value.kind === 'APIResourceList') return [preferredList(value)];
  return Object.keys(value).every((key) => key.startsWith('/')) ? answersByPath(value, depth) : [];
}
