import * as z from 'zod/mini';
import { resourceSchema, sourceSchema, type Resource, type Source } from './source';

/** Many sources with each distinct resource written once: releases and clusters mostly repeat each other. Fields and CRDs are left out. */
export const packSchema = z.object({
  resources: z.array(resourceSchema),
  sources: z.array(z.extend(sourceSchema, { resources: z.array(z.number()) })),
});
export type Pack = z.infer<typeof packSchema>;

export function packSources(sources: readonly Source[]): Pack {
  const resources: Resource[] = [];
  const positions = new Map<string, number>();
  const positionOf = (resource: Resource): number => {
    const key = JSON.stringify(resource);
    let position = positions.get(key);
    if (position === undefined) positions.set(key, (position = resources.push(resource) - 1));
    return position;
  };
  return {
    resources,
    sources: sources.map(({ schema: _schema, customKinds: _customKinds, ...source }) => ({
      ...source,
      resources: source.resources.map(positionOf),
    })),
  };
}

export function unpackSources(pack: Pack): Source[] {
  return pack.sources.map((source) => ({
    ...source,
    resources: source.resources.map((position) => pack.resources[position]).filter((each) => each !== undefined),
  }));
}
