import type { Diff } from '@/lib/compare/diff';
import type { GateChange } from '@/lib/gates/gates';
import { fieldsText } from '@/lib/i18n/fields';
import { gatesText } from '@/lib/i18n/gates';
import type { Lang } from '@/lib/i18n/lang';
import { upgradeText } from '@/lib/i18n/upgrade';
import { heading, paragraph, rich } from '@/lib/rich/rich';
import type { FieldDiff } from '@/lib/schema/diff';
import { headOf, type Source } from '@/lib/source/source';
import { evidenceSection } from './api-words';
import { diffRows, diffSections, verdictOf } from './diff';
import { fieldsSection, uncomparedWords } from './fields';
import { gatesSection } from './gates';
import type { Report } from './report';

/** A part that was asked for. It has no `diff` if a side is `lacking` its data. */
interface Included<T> {
  diff: T | undefined;
  lacking: Source[];
}

export interface DiffView {
  from: Source;
  to: Source;
  diff: Diff;
  fields?: Included<FieldDiff>;
  gates?: Included<GateChange[]>;
}

export function missingData({ fields, gates }: DiffView, lang: Lang): string[] {
  return [
    ...(fields?.lacking ?? []).map(({ name }) => fieldsText[lang].unavailable(name)),
    ...(gates?.lacking ?? []).map(({ name }) => gatesText[lang].unavailable(name)),
    ...(fields?.diff?.uncompared.length ? [fieldsText[lang].unavailable(uncomparedWords(fields.diff.uncompared))] : []),
  ];
}

export function diffReport(view: DiffView, lang: Lang): Report {
  const { from, to, diff, fields, gates } = view;
  return {
    json: () => ({
      ...diff,
      ...(fields && (fields.diff ?? { fields: [], reworded: [], uncompared: [] })),
      ...(gates && { gates: gates.diff ?? [] }),
      ...((fields ?? gates) && {
        unavailable: [fields && !fields.diff && 'fields', gates && !gates.diff && 'gates'].filter(Boolean),
      }),
      sources: { from: headOf(from), to: headOf(to) },
    }),
    rows: () => [
      ...diffRows(diff),
      ...(fields?.diff?.fields ?? []).map((each) => [
        `field ${each.change}`,
        '',
        each.field,
        each.type,
        each.release,
        '',
        '',
      ]),
      ...(gates?.diff ?? []).map(({ change, name, release }) => [`gate ${change}`, '', name, '', release, '', '']),
    ],
    document: () =>
      rich(
        heading(1, upgradeText[lang].title(from.name, to.name)),
        paragraph(verdictOf(diff, undefined, lang)),
        diffSections(diff, 2, lang),
        fields?.diff && fieldsSection(fields.diff.fields, lang),
        gates?.diff && gatesSection(gates.diff, lang),
        evidenceSection([from, to], lang),
        missingData(view, lang).map((each) => paragraph(each)),
      ),
  };
}
