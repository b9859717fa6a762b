import { diffSources } from '@/lib/compare/diff';
import { upgradeText } from '@/lib/i18n/upgrade';
import { evidenceSection } from '@/lib/report/article';
import { diffRows, diffSections, verdictOf } from '@/lib/report/diff';
import type { Report } from '@/lib/report/report';
import { caveatsOf } from '@/lib/report/api-words';
import { heading, paragraph, rich } from '@/lib/rich/rich';
import { headOf } from '@/lib/source/source';
import { resolveSource, type ClusterFlags } from '@/cli/data/resolve-source';
import { print, warn, type ReportFlags } from '@/cli/terminal/output';
import { openDataset, type CommonFlags } from './session';

export interface DiffFlags extends CommonFlags, ReportFlags, ClusterFlags {
  optIn?: boolean;
}

export async function runDiff(fromText: string, toText: string, flags: DiffFlags): Promise<void> {
  const { lang } = flags;
  const dataset = openDataset(flags);
  const from = await resolveSource(dataset, fromText, flags);
  const to = await resolveSource(dataset, toText, flags);
  caveatsOf([from, to], lang).forEach(warn);
  const diff = diffSources(dataset.catalog(), from, to, flags);
  const report: Report = {
    json: () => ({ ...diff, sources: { from: headOf(from), to: headOf(to) } }),
    rows: () => diffRows(diff),
    document: () =>
      rich(
        heading(1, upgradeText[lang].title(from.name, to.name)),
        paragraph(verdictOf(diff, undefined, lang)),
        diffSections(diff, 2, lang),
        evidenceSection([from, to], lang),
      ),
  };
  await print(report, flags.output);
}
