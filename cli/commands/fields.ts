import type { Dataset } from '@/cli/data/dataset';
import { resolveSource, type ClusterFlags } from '@/cli/data/resolve-source';
import { print, type ReportFlags } from '@/cli/terminal/output';
import { own } from '@/lib/base/collections';
import { userError } from '@/lib/base/errors';
import { versionsOfKind } from '@/lib/catalog/kind';
import { fieldsText } from '@/lib/i18n/fields';
import { fieldsSection } from '@/lib/report/fields';
import { heading, rich } from '@/lib/rich/rich';
import { diffKinds } from '@/lib/schema/diff';
import { schemaOf } from '@/lib/schema/history';
import type { Schema } from '@/lib/schema/schema';
import { compareApis, compareVersionPriority, groupOf, kindKey, versionOf, type KindRef } from '@/lib/source/api';
import { findKind } from '@/lib/source/cell';
import type { Source } from '@/lib/source/source';
import { openDataset, type CommonFlags } from './session';

export interface FieldsFlags extends CommonFlags, ReportFlags, ClusterFlags {
  fromVersion?: string;
  toVersion?: string;
}

function sideOf(
  dataset: Dataset,
  source: Source,
  kind: string,
  version: string | undefined,
  otherVersion: string | undefined,
): { ref: KindRef; schema: Schema } {
  const group = [version, otherVersion].map((each) => groupOf(each ?? '')).find(Boolean);
  const named = versionsOfKind(dataset.catalog(), [...dataset.catalog(), source], kind, group);
  // `extensions/v1beta1` and `networking.k8s.io/v1beta1` both match a bare version: the newer group is meant.
  const versions = named
    .flatMap((each) => findKind(source, each) ?? [])
    .sort((a, b) => compareApis(b, a))
    .sort(
      (a, b) =>
        Number(a.optIn ?? false) - Number(b.optIn ?? false) ||
        compareVersionPriority(versionOf(a.apiVersion), versionOf(b.apiVersion)),
    );
  const found = versions.find(({ apiVersion }) => !version || [apiVersion, versionOf(apiVersion)].includes(version));
  if (!found)
    throw userError(fieldsText, (t) =>
      t.noSuchKind(source.name, [version, kind].filter(Boolean).join(' '), versions.map(kindKey).join(', ')),
    );
  const schema = schemaOf(dataset.fields(), source);
  if (!schema || !own(schema.kinds, kindKey(found)))
    throw userError(fieldsText, (t) => t.unavailable(`${kindKey(found)} (${source.name})`));
  return { ref: { apiVersion: found.apiVersion, kind: found.kind }, schema };
}

export async function runFields(kind: string, fromText: string, toText: string, flags: FieldsFlags): Promise<void> {
  const dataset = openDataset(flags);
  const [from, to] = [await resolveSource(dataset, fromText, flags), await resolveSource(dataset, toText, flags)];
  const [before, after] = [
    sideOf(dataset, from, kind, flags.fromVersion, flags.toVersion),
    sideOf(dataset, to, kind, flags.toVersion, flags.fromVersion),
  ];
  const diff = diffKinds(before.schema, after.schema, [[before.ref, after.ref]]);
  await print(
    {
      json: () => ({ from: { source: from.name, ...before.ref }, to: { source: to.name, ...after.ref }, ...diff }),
      rows: () => [
        ['change', 'type', 'field', 'paths'],
        ...diff.fields.map(({ change, type, field, reaches }) => [
          change,
          type,
          field,
          reaches.flatMap(({ paths }) => paths).join(' '),
        ]),
      ],
      document: () =>
        rich(
          heading(1, `${kindKey(before.ref)} (${from.name}) → ${kindKey(after.ref)} (${to.name})`),
          fieldsSection(diff.fields, flags.lang),
        ),
    },
    flags.output,
  );
}
