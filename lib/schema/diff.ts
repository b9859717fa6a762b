import { compareText, own, uniqueBy } from '@/lib/base/collections';
import { compareReleases, releaseSpan } from '@/lib/base/release';
import { kindKey, type KindRef } from '@/lib/source/api';
import { findKind } from '@/lib/source/cell';
import type { Source } from '@/lib/source/source';
import { fieldAt, schemaOf, type FieldData } from './history';
import { UNKNOWN_TYPE, fieldsOf, isObjectType, pathStep, splitType, type Field, type Schema } from './schema';

/** In the order of risk. */
export const FIELD_CHANGES = ['removed', 'retyped', 'required', 'deprecated', 'optional', 'added'] as const;
export type FieldChangeType = (typeof FIELD_CHANGES)[number];

export interface FieldChange<Type = FieldChangeType> {
  /** The OpenAPI definition, by its name in TO. */
  type: string;
  field: string;
  change: Type;
  from: Field | null;
  to: Field | null;
  release: string | null;
  /** Each kind that has this field, with the paths at which it does. */
  reaches: (KindRef & { paths: string[] })[];
}

export interface FieldDiff {
  fields: FieldChange[];
  /** Where both sides have descriptions, and only those differ. */
  reworded: FieldChange<'reworded'>[];
  /** Kinds that were not compared, as a side has no fields for them. */
  uncompared: string[];
}

const MAX_PATHS_PER_KIND = 8;
const MAX_VISITS_PER_KIND = 50_000;

/** What a manifest must look like: a renamed object type is no change, as its fields are compared one by one. */
function shapeOf(type: string): string {
  const [containers, inner] = splitType(type);
  return containers + (isObjectType(inner) ? 'object' : inner.replace('int32', 'integer'));
}

function changesOf(from: Field | undefined, to: Field | undefined): FieldChangeType[] {
  if (!from || !to) return from ? ['removed'] : to ? ['added'] : [];
  if (from.type === UNKNOWN_TYPE || to.type === UNKNOWN_TYPE) return [];
  const changes: FieldChangeType[] = [];
  if (shapeOf(from.type) !== shapeOf(to.type)) changes.push('retyped');
  if (Boolean(from.required) !== Boolean(to.required)) changes.push(to.required ? 'required' : 'optional');
  if (to.deprecated && !from.deprecated) changes.push('deprecated');
  return changes;
}

type AnyChange = FieldChange<FieldChangeType | 'reworded'>;

/** Two types that stand at the same path. */
interface Pair {
  changes: AnyChange[];
  children: [step: string, pair: Pair][];
}

function pairUp(
  from: Schema,
  to: Schema,
): { pairOf: (before: string, after: string) => Pair; changes: Map<string, AnyChange> } {
  const [pairs, changes] = [new Map<string, Pair>(), new Map<string, AnyChange>()];
  const words = (field: Field | undefined): string | undefined => field?.description?.replace(/\s+/g, ' ').trim();

  function pairOf(before: string, after: string): Pair {
    const known = pairs.get(`${before} ${after}`);
    if (known) return known;
    // Registered before its children, which ends the recursion of a type that holds itself.
    const pair: Pair = { changes: [], children: [] };
    pairs.set(`${before} ${after}`, pair);
    if (!own(from.types, before) || !own(to.types, after)) return pair;
    const [old, now] = [new Map(fieldsOf(from, before)), new Map(fieldsOf(to, after))];
    for (const field of new Set([...old.keys(), ...now.keys()])) {
      const [a, b] = [old.get(field), now.get(field)];
      const found: AnyChange['change'][] = changesOf(a, b);
      if (found.length === 0 && words(a) && words(b) && words(a) !== words(b)) found.push('reworded');
      for (const change of found) {
        const key = `${after} ${field} ${change}`;
        const entry = changes.get(key) ?? {
          type: after,
          field,
          change,
          from: a ?? null,
          to: b ?? null,
          release: null,
          reaches: [],
        };
        changes.set(key, entry);
        pair.changes.push(entry);
      }
      const [inner, innerNow] = [splitType(a?.type ?? '')[1], splitType(b?.type ?? '')[1]];
      if (b && isObjectType(inner) && isObjectType(innerNow))
        pair.children.push([pathStep(field, b.type), pairOf(inner, innerNow)]);
    }
    return pair;
  }
  return { pairOf, changes };
}

function recordReach(ref: KindRef, root: Pair): void {
  const above = new Set<Pair>();
  let visits = 0;
  (function visit(pair: Pair, prefix: string): void {
    if (above.has(pair) || ++visits > MAX_VISITS_PER_KIND) return;
    for (const { reaches, field } of pair.changes) {
      const last = reaches.at(-1);
      if (last?.apiVersion !== ref.apiVersion || last.kind !== ref.kind)
        reaches.push({ apiVersion: ref.apiVersion, kind: ref.kind, paths: [prefix + field] });
      else if (last.paths.length < MAX_PATHS_PER_KIND) last.paths.push(prefix + field);
    }
    above.add(pair);
    for (const [step, child] of pair.children) visit(child, `${prefix}${step}.`);
    above.delete(pair);
  })(root, '');
}

/** Compares kinds path by path. A change to a type that many share is reported once, with all that it reaches. */
export function diffKinds(
  from: Schema,
  to: Schema,
  kinds: readonly (readonly [from: KindRef, to: KindRef])[],
): FieldDiff {
  const { pairOf, changes } = pairUp(from, to);
  const uncompared: string[] = [];
  for (const [before, after] of kinds) {
    const [old, now] = [own(from.kinds, kindKey(before)), own(to.kinds, kindKey(after))];
    if (old && now) recordReach(after, pairOf(old, now));
    else uncompared.push(kindKey(after));
  }
  const rank = ({ change }: AnyChange): number => FIELD_CHANGES.findIndex((each) => each === change);
  const sorted = [...changes.values()].sort(
    (a, b) => rank(a) - rank(b) || compareText(a.type, b.type) || compareText(a.field, b.field),
  );
  return {
    uncompared,
    fields: sorted.filter((each): each is FieldChange => each.change !== 'reworded'),
    reworded: sorted.filter((each): each is FieldChange<'reworded'> => each.change === 'reworded'),
  };
}

/** The last step of `path` that makes the change. */
function releaseOf(
  data: FieldData,
  path: readonly string[],
  { type, field, change, from }: FieldChange,
): string | null {
  const fields = Object.keys(own(data.types, type) ?? {});
  // Before a rename the type is not there under this name, and the field is as FROM has it.
  const states = path.map((release) =>
    fields.length === 0 || fields.some((name) => fieldAt(data, release, type, name))
      ? fieldAt(data, release, type, field)
      : (from ?? undefined),
  );
  const step = states.findLastIndex((state, i) => i > 0 && changesOf(states[i - 1], state).includes(change));
  return step < 0 ? null : (path.slice(step - 1, step + 1).sort(compareReleases)[1] ?? null);
}

/** The fields of the kinds that both sides serve. Undefined where a side has no field data. */
export function diffFields(data: FieldData, from: Source, to: Source, { optIn = false } = {}): FieldDiff | undefined {
  const [before, after] = [schemaOf(data, from), schemaOf(data, to)];
  if (!before || !after) return undefined;
  const counts = (source: Source, ref: KindRef): boolean => {
    const resource = findKind(source, ref);
    return resource !== undefined && (optIn || !resource.optIn);
  };
  const shared = uniqueBy(to.resources, kindKey).filter((each) => counts(from, each) && counts(to, each));
  const diff = diffKinds(
    before,
    after,
    shared.map((each) => [each, each]),
  );
  if (!from.release || !to.release) return diff;
  const span = releaseSpan(from.release, to.release).filter(
    (release) => data.releases.includes(release) || release in data.pulled,
  );
  const path = compareReleases(from.release, to.release) > 0 ? span.reverse() : span;
  return {
    ...diff,
    fields: diff.fields.map((each) => ({
      ...each,
      release: each.type.startsWith('io.k8s.') ? releaseOf(data, path, each) : null,
    })),
  };
}
