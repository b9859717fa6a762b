import { isRecord, own } from '@/lib/base/collections';
import { compareReleases } from '@/lib/base/release';
import type { Fields } from '@/lib/manifest/manifest';
import { fieldAt, type FieldData } from '@/lib/schema/history';
import {
  ANY_FIELD,
  OBJECT_META,
  isObjectType,
  splitType,
  typeLabel,
  type Field,
  type Schema,
} from '@/lib/schema/schema';
import type { Problem, Report } from './finding';
import { SCALARS, isBuiltInIntOrString, typeNameOf } from './scalars';

/** A rule that looks at every value of one field. It must copy the path to keep it. */
export type Hook = (value: unknown, path: (string | number)[], report: Report) => void;

/** An object type at one path: its name in the target and in every release, as types get renamed. */
interface Shape {
  type: string | undefined;
  types: (string | undefined)[];
  slots: Map<string, Slot>;
}

/** All that is known about one field of a shape, worked out on first sight. */
interface Slot {
  /** In the target. */
  field: Field | undefined;
  /** For each release, whether it knows the field. */
  knownIn: boolean[];
  knownEverywhere: boolean;
  containers: string;
  inner: string;
  accepts?: (value: unknown) => boolean;
  shape?: Shape;
  /** A CRD's schema inside its schema, which may also be a list or a boolean. */
  nested?: { shape: Shape; orBoolean: boolean };
  /** Only the `apiVersion` and `kind` of an object embedded in a custom resource do. */
  refusesNull: boolean;
  hook?: Hook;
  problem?: Problem;
}

export interface WalkOptions {
  data: FieldData;
  /** The releases to find an object's range among. */
  releases: readonly string[];
  schema: Schema;
  targetRelease: string | null;
  /** A value that is still to be filled in has no type yet. */
  onPlaceholder: () => void;
  hookFor: (typeName: string, field: string) => Hook | undefined;
}

/** Keys of kustomize's patches, and SOPS's own. They never reach a server. */
const TOOL_KEY = /^\$(patch$|retainKeys$|setElementOrder\/|deleteFromPrimitiveList\/)/;

const NESTED_SCHEMAS = ['items', 'additionalItems', 'additionalProperties', 'dependencies'];
const PLACEHOLDER = /\$\{\w|\{\{/;

/** Holds objects against the target's fields and, in the same pass, finds the releases that know all of them. */
export class FieldWalker {
  private readonly shapes = new Map<string, Shape>();
  private readonly roots = new Map<string, Shape>();
  private path: (string | number)[] = [];
  private limits = new Set<boolean[]>();
  private report: Report = () => undefined;
  private judging = false;

  constructor(private readonly options: WalkOptions) {}

  /**
   * Without `judge`, as for an API that the target refuses anyway, only the hooks run.
   * Returns, for each field that some release lacks, which releases know it.
   */
  walk(kindKey: string, value: Fields, judge: boolean, report: Report): Set<boolean[]> {
    const { data, releases, schema } = this.options;
    let root = this.roots.get(kindKey);
    if (!root) {
      root = this.shapeOf(
        own(schema.kinds, kindKey),
        releases.map((release) => own((own(data.pulled, release) ?? data).kinds, kindKey)),
      );
      this.roots.set(kindKey, root);
    }
    [this.path, this.limits, this.report, this.judging] = [[], new Set(), report, judge];
    if (root.type ?? root.types.some(Boolean)) this.walkObject(root, value);
    return this.limits;
  }

  private shapeOf(type: string | undefined, types: (string | undefined)[]): Shape {
    const key = `${type} ${types.join()}`;
    const shape = this.shapes.get(key) ?? { type, types, slots: new Map<string, Slot>() };
    this.shapes.set(key, shape);
    return shape;
  }

  private problemOf(
    shape: Shape,
    name: string,
    field: Field | undefined,
    history: (Field | undefined)[],
  ): Problem | undefined {
    const { releases, schema, targetRelease } = this.options;
    const fields = own(schema.types, shape.type ?? '');
    if (!fields || (field && !field.deprecated)) return undefined;
    const label = `${typeLabel(shape.type ?? '')}.${name}`;
    if (field) {
      // Deprecated since before the catalog begins, it has no date.
      const first = history.findIndex((each) => each?.deprecated);
      return { rule: 'field-deprecated', field: label, release: first > 0 ? (releases[first] ?? null) : null };
    }
    const later = releases.find((release, i) => history[i] && compareReleases(release, targetRelease ?? release) > 0);
    const last = history.findLastIndex(Boolean);
    const why = later ? 'not-yet' : last >= 0 ? 'removed' : 'never';
    const similar = Object.keys(fields).find((each) =>
      [each, each.replace(/s$/, ''), `${each}s`].some((form) => form.toLowerCase() === name.toLowerCase()),
    );
    return {
      rule: 'field-unknown',
      field: label,
      why,
      release: later ?? (last >= 0 ? (releases[last + 1] ?? null) : null),
      similar,
    };
  }

  private slotOf(shape: Shape, name: string): Slot {
    const { data, releases, schema, hookFor } = this.options;
    const fields = own(schema.types, shape.type ?? '');
    const field = own(fields, name) ?? own(fields, ANY_FIELD);
    const history = shape.types.map((type, i) => (type ? fieldAt(data, releases[i] ?? '', type, name) : undefined));
    const [containers, inner] = splitType((field ?? history.findLast(Boolean))?.type ?? 'any');
    const innerOf = (each: Field | undefined): string | undefined =>
      each && isObjectType(splitType(each.type)[1]) ? splitType(each.type)[1] : undefined;
    const knownIn = history.map((each, i) => each !== undefined || shape.types[i] === undefined);
    const slot: Slot = {
      field,
      knownIn,
      knownEverywhere: !knownIn.includes(false),
      containers,
      inner,
      accepts:
        inner === 'int-or-string' && shape.type?.startsWith('io.k8s.api.') ? isBuiltInIntOrString : own(SCALARS, inner),
      nested:
        shape.type?.endsWith('.JSONSchemaProps') && NESTED_SCHEMAS.includes(name)
          ? { shape, orBoolean: name.startsWith('additional') }
          : undefined,
      shape: isObjectType(inner) ? this.shapeOf(innerOf(field), history.map(innerOf)) : undefined,
      refusesNull:
        /^(apiVersion|kind)$/.test(name) &&
        Boolean(shape.type?.includes('/')) &&
        fields?.metadata?.type === OBJECT_META,
      hook: hookFor(typeLabel(shape.type ?? shape.types.findLast(Boolean) ?? ''), name),
      problem: this.problemOf(shape, name, field, history),
    };
    shape.slots.set(name, slot);
    return slot;
  }

  private walkObject(shape: Shape, value: Fields): void {
    for (const name in value) {
      if ((name.startsWith('$') && TOOL_KEY.test(name)) || (name === 'sops' && this.path.length === 0)) continue;
      const slot = shape.slots.get(name) ?? this.slotOf(shape, name);
      const child = value[name];
      this.path.push(name);
      if (!slot.knownEverywhere) this.limits.add(slot.knownIn);
      if (slot.problem && this.judging && (child !== null || !slot.field))
        this.report(slot.problem, slot.field ? 'warning' : 'error', this.path);
      if (child !== null) {
        slot.hook?.(child, this.path, this.report);
        this.walkValue(slot, 0, child);
      } else if (slot.refusesNull) this.wrongType(slot, slot.inner, child);
      this.path.pop();
    }
  }

  /** `at` is how far into the slot's containers the value lies. */
  private walkValue(slot: Slot, at: number, value: unknown): void {
    if (value === null) return;
    if (at === slot.containers.length) {
      if (slot.nested) this.walkNested(slot, slot.nested, value);
      else if (slot.shape && isRecord(value)) this.walkObject(slot.shape, value);
      else if (slot.shape || slot.accepts?.(value) === false)
        this.wrongType(slot, slot.shape ? 'object' : slot.inner, value);
    } else if (slot.containers[at] === '[') {
      if (!Array.isArray(value)) return this.wrongType(slot, 'list', value);
      for (let i = 0; i < value.length; i++) this.step(i, slot, at, value[i]);
    } else {
      if (!isRecord(value)) return this.wrongType(slot, 'object', value);
      for (const key in value) this.step(key, slot, at, value[key]);
    }
  }

  /** The server decodes these apart: it refuses a wrong type there, but passes over an unknown field. */
  private walkNested(slot: Slot, { shape, orBoolean }: NonNullable<Slot['nested']>, value: unknown): void {
    if (!isRecord(value))
      return orBoolean && typeof value !== 'boolean' ? this.wrongType(slot, 'object', value) : undefined;
    const { report } = this;
    this.report = (problem, severity, path) =>
      problem.rule === 'field-unknown' ? undefined : report(problem, severity, path);
    this.walkObject(shape, value);
    this.report = report;
  }

  private step(key: string | number, slot: Slot, at: number, value: unknown): void {
    this.path.push(key);
    this.walkValue(slot, at + 2, value);
    this.path.pop();
  }

  private wrongType(slot: Slot, expected: string, value: unknown): void {
    if (typeof value === 'string' && value.startsWith('ENC[')) return;
    if (typeof value === 'string' && PLACEHOLDER.test(value)) return this.options.onPlaceholder();
    this.limits.add(this.options.releases.map(() => false));
    if (slot.field && this.judging)
      this.report({ rule: 'field-type', expected, actual: typeNameOf(value) }, 'error', this.path);
  }
}
