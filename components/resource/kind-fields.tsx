import { useMemo, type ReactNode } from 'react';
import { FieldChanges } from '@/components/fields/field-changes';
import { useText } from '@/components/shell/lang';
import { SearchField, Select, Toolbar } from '@/components/ui/fields';
import { Section } from '@/components/ui/section';
import { useChoice } from '@/components/ui/use-choice';
import { useSearch } from '@/components/ui/use-search';
import { own } from '@/lib/base/collections';
import { resourceText } from '@/lib/i18n/resource';
import { shellText } from '@/lib/i18n/shell';
import { diffKinds, type FieldDiff } from '@/lib/schema/diff';
import { schemaOf, type FieldData } from '@/lib/schema/history';
import { fieldTree, type Stage } from '@/lib/schema/tree';
import { kindKey, type KindRef } from '@/lib/source/api';
import { findKind } from '@/lib/source/cell';
import type { Source } from '@/lib/source/source';
import { FieldTree } from './field-tree';

/** One version of the kind, with the sources that have its fields. */
interface Version {
  ref: KindRef;
  stages: Stage[];
}

function historyOf({ ref, stages }: Version): FieldDiff {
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

function CompareVersions({ versions }: { versions: readonly Version[] }): ReactNode {
  const [t, shell] = [useText(resourceText), useText(shellText)];
  const sides = versions.flatMap(({ ref, stages }) =>
    stages.toReversed().map((stage) => ({
      id: `${ref.apiVersion} ${stage.name}`,
      label: `${ref.apiVersion} (${stage.name})`,
      ref,
      stage,
    })),
  );
  const [before, after] = [
    useChoice(
      'old',
      sides.map(({ id }) => id),
    ),
    useChoice(
      'new',
      sides.map(({ id }) => id),
    ),
  ];
  const to = sides.find(({ id }) => id === after.value) ?? sides[0];
  const from = sides.find(({ id }) => id === before.value) ?? sides.find(({ ref }) => ref !== to?.ref) ?? sides.at(-1);
  if (!from || !to || sides.length < 2) return null;
  const options = sides.map(({ id, label }) => [id, label] as const);
  const diff = diffKinds(from.stage.schema, to.stage.schema, [[from.ref, to.ref]]);
  return (
    <Section id="compare" title={t.compare} count={diff.fields.length}>
      <div className="px-4 pb-3">
        <Toolbar>
          <Select label={shell.from} none={false} value={from.id} onChange={before.onChange} options={options} />
          <Select label={shell.to} none={false} value={to.id} onChange={after.onChange} options={options} />
        </Toolbar>
        {before.notice}
        {after.notice}
      </div>
      <FieldChanges diff={diff} byPath />
    </Section>
  );
}

/** `kinds` are the versions of one kind, best first. */
export function KindFields({
  data,
  sources,
  kinds,
}: {
  data: FieldData;
  sources: readonly Source[];
  kinds: readonly KindRef[];
}): ReactNode {
  const t = useText(resourceText);
  const [search, setSearch] = useSearch();
  const versions = useMemo(
    () =>
      kinds.map((ref) => ({
        ref,
        stages: sources.flatMap((source) => {
          const schema = findKind(source, ref) && schemaOf(data, source);
          return schema && own(schema.kinds, kindKey(ref)) ? [{ name: source.name, schema }] : [];
        }),
      })),
    [data, sources, kinds],
  );
  const choice = useChoice(
    'version',
    kinds.map(({ apiVersion }) => apiVersion),
  );
  const version = versions.find(({ ref }) => ref.apiVersion === choice.value) ?? versions[0];
  const shown = useMemo(
    () => version && { roots: fieldTree(version.stages, version.ref), history: historyOf(version) },
    [version],
  );
  if (!version || !shown) return null;
  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2 print:block print:space-y-4">
      <Section id="fields" title={t.fields}>
        <div className="px-4 pb-3">
          <Toolbar>
            <Select
              label={t.version}
              none={false}
              value={version.ref.apiVersion}
              onChange={choice.onChange}
              options={kinds.map(({ apiVersion }) => [apiVersion, apiVersion])}
            />
            <SearchField label={t.searchFields} hint={t.searchHint} value={search} onChange={setSearch} />
          </Toolbar>
          {choice.notice}
        </div>
        <FieldTree roots={shown.roots} search={search} />
      </Section>
      <div className="grid grid-cols-1 gap-4">
        {version.stages.length > 0 && (
          <Section id="history" title={t.history} count={shown.history.fields.length} aside={version.ref.apiVersion}>
            <FieldChanges diff={shown.history} byPath />
          </Section>
        )}
        <CompareVersions versions={versions} />
      </div>
    </div>
  );
}
