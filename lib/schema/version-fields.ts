import { own } from '@/lib/base/collections';
import { kindKey, type KindRef } from '@/lib/source/api';
import { findKind } from '@/lib/source/cell';
import type { Source } from '@/lib/source/source';
import { diffKinds, type FieldDiff } from './diff';
import { schemaOf, type FieldData } from './history';
import type { NamedSchema } from './tree';

/** One version of the kind, with the sources that have its fields. */
export interface VersionFields {
  ref: KindRef;
  stages: NamedSchema[];
}

export function versionFields(data: FieldData, sources: readonly Source[], ref: KindRef): VersionFields {
  const stages = sources.flatMap((source) => {
    const schema = findKind(source, ref) && schemaOf(data, source);
    return schema && own(schema.kinds, kindKey(ref)) ? [{ name: source.name, schema }] : [];
  });
  return { ref, stages };
}

/** What changed from each source to the next, newest first. */
export function fieldHistoryOf({ ref, stages }: VersionFields): FieldDiff {
  const steps = stages
    .slice(1)
    .map((stage, i) => ({
      release: stage.name,
      diff: diffKinds((stages[i] ?? stage).schema, stage.schema, [[ref, ref]]),
    }))
    .reverse();
  return {
    uncompared: [],
    fields: steps.flatMap(({ release, diff }) => diff.fields.map((each) => ({ ...each, release }))),
    reworded: steps.flatMap(({ release, diff }) => diff.reworded.map((each) => ({ ...each, release }))),
  };
}
