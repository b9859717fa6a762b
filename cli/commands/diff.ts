import { resolveSource, type ClusterFlags } from '@/cli/data/resolve-source';
import { print, warn, type ReportFlags } from '@/cli/terminal/output';
import { diffSources } from '@/lib/compare/diff';
import { diffGates, hasGateData } from '@/lib/gates/gates';
import { fieldsText } from '@/lib/i18n/fields';
import { gatesText } from '@/lib/i18n/gates';
import { upgradeText } from '@/lib/i18n/upgrade';
import { caveatsOf, evidenceSection } from '@/lib/report/api-words';
import { diffRows, diffSections, verdictOf } from '@/lib/report/diff';
import { fieldsSection, uncomparedWords } from '@/lib/report/fields';
import { gatesSection } from '@/lib/report/gates';
import type { Report } from '@/lib/report/report';
import { heading, paragraph, rich } from '@/lib/rich/rich';
import { diffFields } from '@/lib/schema/diff';
import { schemaOf } from '@/lib/schema/history';
import { headOf } from '@/lib/source/source';
import { openDataset, type CommonFlags } from './session';

export interface DiffFlags extends CommonFlags, ReportFlags, ClusterFlags {
  optIn?: boolean;
  include: string[];
}

export async function runDiff(fromText: string, toText: string, flags: DiffFlags): Promise<void> {
  const { lang } = flags;
  const dataset = openDataset(flags);
  const from = await resolveSource(dataset, fromText, flags);
  const to = await resolveSource(dataset, toText, flags);
  const diff = diffSources(dataset.catalog(), from, to, flags);

  const [withFields, withGates] = [flags.include.includes('fields'), flags.include.includes('gates')];
  const fields = withFields ? diffFields(dataset.fields(), from, to, flags) : undefined;
  const gates = withGates ? diffGates(dataset.gates(), from.release, to.release) : undefined;
  const lacks = [from, to].flatMap((source) => [
    ...(withFields && !schemaOf(dataset.fields(), source) ? [fieldsText[lang].unavailable(source.name)] : []),
    ...(withGates && !hasGateData(dataset.gates(), source.release) ? [gatesText[lang].unavailable(source.name)] : []),
  ]);
  if (fields?.uncompared.length) lacks.push(fieldsText[lang].unavailable(uncomparedWords(fields.uncompared)));
  [...caveatsOf([from, to], lang), ...lacks].forEach(warn);

  const report: Report = {
    json: () => ({
      ...diff,
      ...(withFields && (fields ?? { fields: [], reworded: [], uncompared: [] })),
      ...(withGates && { gates: gates ?? [] }),
      ...(flags.include.length && {
        unavailable: [withFields && !fields && 'fields', withGates && !gates && 'gates'].filter(Boolean),
      }),
      sources: { from: headOf(from), to: headOf(to) },
    }),
    rows: () => [
      ...diffRows(diff),
      ...(fields?.fields ?? []).map(({ change, type, field, release }) => [
        `field ${change}`,
        '',
        field,
        type,
        release,
        '',
        '',
      ]),
      ...(gates ?? []).map(({ change, name, release }) => [`gate ${change}`, '', name, '', release, '', '']),
    ],
    document: () =>
      rich(
        heading(1, upgradeText[lang].title(from.name, to.name)),
        paragraph(verdictOf(diff, undefined, lang)),
        diffSections(diff, 2, lang),
        fields && fieldsSection(fields.fields, lang),
        gates && gatesSection(gates, lang),
        evidenceSection([from, to], lang),
        lacks.map((each) => paragraph(each)),
      ),
  };
  await print(report, flags.output);
}
