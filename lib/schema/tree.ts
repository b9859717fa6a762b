import { groupBy, own } from '@/lib/base/collections';
import { foldText } from '@/lib/base/search-terms';
import { kindKey, type KindRef } from '@/lib/source/api';
import { fieldsOf, isObjectType, pathStep, splitType, type Field, type Schema } from './schema';

/** A schema, and the release or source that it is of. */
export interface NamedSchema {
  name: string;
  schema: Schema;
}

/** One path of a kind, over all the stages that have it. */
export interface TreeNode {
  name: string;
  path: string;
  /** As the last stage that has it describes it. */
  field: Field;
  since: string;
  /** Null while the kind's last stage has it. */
  until: string | null;
  /** Whether it came later than its parent. */
  isNew: boolean;
  /** Its type is one of its ancestors', so the tree stops here. */
  recursive: boolean;
  hasChildren: boolean;
  children: () => TreeNode[];
}

interface Sighting {
  stage: NamedSchema;
  type: string;
}

function nodesUnder(
  parents: readonly Sighting[],
  prefix: string,
  above: readonly string[],
  newest: string,
): TreeNode[] {
  const all = parents.flatMap(({ stage, type }) =>
    fieldsOf(stage.schema, type).map(([name, field]) => ({ stage, name, field })),
  );
  return [...groupBy(all, ({ name }) => name)]
    .flatMap(([name, seen]): TreeNode[] => {
      const [first, last] = [seen[0], seen.at(-1)];
      if (!first || !last) return [];
      const inner = splitType(last.field.type)[1];
      const below = seen
        .map(({ stage, field }) => ({ stage, type: splitType(field.type)[1] }))
        .filter(({ type }) => isObjectType(type));
      const recursive = above.includes(inner);
      return [
        {
          name,
          path: prefix + name,
          field: last.field,
          since: first.stage.name,
          until: last.stage.name === newest ? null : last.stage.name,
          isNew: first.stage !== parents[0]?.stage,
          recursive,
          hasChildren: !recursive && below.some(({ stage, type }) => own(stage.schema.types, type)),
          children: () =>
            recursive
              ? []
              : nodesUnder(below, `${prefix}${pathStep(name, last.field.type)}.`, [...above, inner], newest),
        },
      ];
    })
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

/** Every field that a kind has had in any of the stages, oldest first. */
export function fieldTree(stages: readonly NamedSchema[], ref: KindRef): TreeNode[] {
  const roots = stages.flatMap((stage) => {
    const type = own(stage.schema.kinds, kindKey(ref));
    return type ? [{ stage, type }] : [];
  });
  return nodesUnder(roots, '', [], roots.at(-1)?.stage.name ?? '');
}

const MAX_NODES = 20_000;

export function flattenTree(roots: readonly TreeNode[]): TreeNode[] {
  const nodes = [...roots];
  for (const node of nodes) if (nodes.length < MAX_NODES) nodes.push(...node.children());
  return nodes;
}

/** By name, or with a dot in the search by path: a name alone must not list everything beneath its field. */
export function searchFields(nodes: readonly TreeNode[], search: string): TreeNode[] {
  const wanted = foldText(search)
    .trim()
    .replace(/\[\d*\]/g, '');
  return nodes.filter((node) =>
    (wanted.includes('.') ? node.path.replaceAll('[]', '') : node.name).toLowerCase().includes(wanted),
  );
}
