import { releaseRuns } from '@/lib/base/release';
import type { Catalog } from '@/lib/catalog/catalog';
import type { Fit } from '@/lib/catalog/fit';
import { buildMatrix } from '@/lib/compare/matrix';
import { LOSS_TYPES, driftOf, lossesOf, type Drift, type Losses } from '@/lib/fleet/cluster';
import { commonVersions, type CommonVersion } from '@/lib/fleet/common-versions';
import { apiText } from '@/lib/i18n/api';
import { fleetText } from '@/lib/i18n/fleet';
import type { Lang } from '@/lib/i18n/lang';
import { listingText } from '@/lib/i18n/listing';
import { supportText } from '@/lib/i18n/support';
import { code, heading, joined, list, phrase, rich, table, type Rich } from '@/lib/rich/rich';
import { headOf, type Source } from '@/lib/source/source';
import { vendorOf } from '@/lib/source/vendor';
import { providerOfVendor, supportOn } from '@/lib/support/calendar';
import { skewViolations } from '@/lib/support/skew';
import { gapName, gapWords, remedyWords } from './api-words';
import type { Report } from './report';
import { skewWords, staleWords, supportWords, type SupportView } from './support';

const NAMES_SHOWN = 3;

export function fitWords({ releases, exact }: Fit, lang: Lang): string {
  return listingText[lang][exact ? 'fits' : 'nearest'](releaseRuns(releases));
}

/** Everything that a source cannot tell, one phrase for each cause. */
export function gapSummary(source: Source, lang: Lang): string[] {
  const t = fleetText[lang];
  const failed = source.gaps.filter(({ reason }) => reason === 'failed' || reason === 'stale');
  return [
    ...failed.map((gap) => `${gapName(gap)}: ${gapWords(gap, lang)}`),
    ...new Set(
      source.gaps
        .filter((gap) => !failed.includes(gap) && gap.reason !== 'not-listed')
        .map((gap) => gapWords(gap, lang)),
    ),
    ...(source.coverage === 'complete' ? [] : [t.coverage[source.coverage]]),
    ...(source.unread ?? []).map(({ what, status }) => t.unread[what] + (status ? ` (${status})` : '')),
  ];
}

export function driftWords({ optInEnabled, turnedOff, addonGroups }: Drift, lang: Lang): string {
  const t = fleetText[lang];
  const parts = [
    optInEnabled?.length && t.optInEnabled(optInEnabled.length),
    turnedOff?.length && t.turnedOff(turnedOff.length),
    addonGroups.length && t.addons(addonGroups.length),
  ];
  return parts.filter(Boolean).join(apiText[lang].separator) || (optInEnabled ? t.nothing : t.unknown);
}

export function lossWords({ removed, needsOptIn, mayLose }: Losses, lang: Lang): string {
  const t = fleetText[lang];
  const lost = removed.length + needsOptIn.length;
  return (
    [lost && t.lost(lost), mayLose.length && t.maybeLost(mayLose.length)]
      .filter(Boolean)
      .join(apiText[lang].separator) || t.nothing
  );
}

export function commonVersionWords({ verdict, apiVersion, deprecated, lacking }: CommonVersion, lang: Lang): Rich {
  const t = fleetText[lang];
  const advice = apiVersion ? t[verdict === 'works' ? 'works' : 'mayWork'](apiVersion) : t.noneWorks;
  const reasons = lacking.map(({ apiVersion: each, sources }) =>
    phrase(
      t.lacking(
        each,
        sources.slice(0, NAMES_SHOWN).join(', ').replaceAll('`', "'"),
        Math.max(0, sources.length - NAMES_SHOWN),
        verdict === 'none',
      ),
    ),
  );
  return joined([phrase(advice), deprecated && apiText[lang].marks.deprecated, ...reasons], ' · ');
}

export function fleetReport(
  catalog: Catalog,
  sources: readonly Source[],
  target: Source | undefined,
  support: SupportView,
  lang: Lang,
): Report {
  const [t, words] = [fleetText[lang], apiText[lang]];
  const clusters = sources.map((source) => ({
    source,
    drift: driftOf(catalog, source),
    losses: target && lossesOf(catalog, source, target),
    support: source.release
      ? supportOn(
          support.calendar,
          providerOfVendor(vendorOf(source.gitVersion)) ?? support.provider,
          source.release,
          support.today,
        )
      : null,
    skew: skewViolations(source),
  }));
  const common = commonVersions(catalog, buildMatrix(target ? [...sources, target] : sources));
  const cells = clusters.map(({ source, drift, losses, support: status }) => [
    source.name,
    source.gitVersion ?? source.release ?? t.unknown,
    vendorOf(source.gitVersion) ?? '',
    status ? supportWords(status, lang) : t.unknown,
    source.capturedAt?.slice(0, 10) ?? '',
    driftWords(drift, lang),
    ...(losses ? [lossWords(losses, lang)] : []),
    gapSummary(source, lang).join('; ') || t.nothing,
  ]);
  return {
    json: () => ({
      target: target?.name ?? null,
      clusters: clusters.map(({ source, losses, ...found }) => ({
        ...headOf(source),
        vendor: vendorOf(source.gitVersion),
        coverage: source.coverage,
        gaps: source.gaps,
        unread: source.unread ?? [],
        nodes: source.nodes ?? null,
        ...found,
        losses: losses ?? null,
      })),
      commonVersions: common,
    }),
    rows: () => [
      ['name', 'version', 'vendor', 'support', 'captured', 'drift', ...(target ? ['loses'] : []), 'gaps'],
      ...cells,
    ],
    document: () =>
      rich(
        heading(1, t.title),
        table(
          [
            t.name,
            t.version,
            t.vendor,
            supportText[lang].support,
            t.age,
            t.drift,
            ...(target ? [t.loses(target.name)] : []),
            t.gaps,
          ],
          cells,
        ),
        list([
          ...clusters.flatMap(({ source, skew }) => skew.map((each) => `${source.name}: ${skewWords(each, lang)}`)),
          ...[staleWords(support, lang) ?? []].flat().map(phrase),
        ]),
        clusters.map(({ source, losses }) => {
          const items = LOSS_TYPES.flatMap((type) =>
            (losses?.[type] ?? []).map((each) => [
              code(each.apiVersion),
              ` ${each.kind}${type === 'mayLose' ? ` (${t.unknown})` : ''}: `,
              remedyWords(type, each, lang),
            ]),
          );
          return target && items.length > 0 && [heading(2, `${source.name}: ${t.loses(target.name)}`), list(items)];
        }),
        common.some(({ differs }) => differs) && [
          heading(2, t.common),
          table(
            [words.kind, t.group, words.remedy],
            common
              .filter(({ differs }) => differs)
              .map((each) => [each.kind, each.group, commonVersionWords(each, lang)]),
          ),
        ],
      ),
  };
}
