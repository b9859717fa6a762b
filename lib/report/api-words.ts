import { unique } from '@/lib/base/collections';
import type { Lifetime } from '@/lib/catalog/lifetime';
import type { Change, ChangeType } from '@/lib/compare/diff';
import type { Remaining } from '@/lib/compare/upgrade';
import { apiText } from '@/lib/i18n/api';
import type { Lang } from '@/lib/i18n/lang';
import { upgradeText } from '@/lib/i18n/upgrade';
import { heading, joined, list, phrase, rich, type Rich } from '@/lib/rich/rich';
import { joinApiVersion, type KindRef } from '@/lib/source/api';
import { isFailure, type Gap, type Source, type SourceHead } from '@/lib/source/source';

export function gapWords(gap: Gap, lang: Lang): string {
  return apiText[lang].gaps[gap.reason] + (gap.status ? ` (${gap.status})` : '');
}

export function gapName({ group, version, resource }: Gap): string {
  return [version ? joinApiVersion(group, version) : group, resource].filter(Boolean).join(' ');
}

export function originWords(source: SourceHead, lang: Lang): string {
  return apiText[lang].originDetails[source.origin](source.gitVersion ?? '');
}

export function replacementWords(old: KindRef, next: KindRef | null | undefined, lang: Lang): Rich {
  const t = apiText[lang];
  return phrase(
    next ? t.use(next.kind === old.kind ? next.apiVersion : `${next.apiVersion} ${next.kind}`) : t.noReplacement,
  );
}

export function remedyWords(type: ChangeType, change: Change, lang: Lang): Rich {
  switch (type) {
    case 'removed':
    case 'mayLose':
    case 'deprecated':
      return replacementWords(change, change.replacement, lang);
    case 'unknown':
      return rich(change.gap && `${change.gap.source}: ${gapWords(change.gap, lang)}`);
    case 'needsOptIn':
      return phrase(apiText[lang].turnOn);
    case 'addons':
      return [apiText[lang].reinstall];
    case 'added':
      return [];
  }
}

export function fateWords({ deprecatedIn, removedIn, plannedRemoval }: Lifetime, lang: Lang): string {
  const t = apiText[lang];
  const steps = [
    deprecatedIn && t.deprecatedIn(deprecatedIn),
    removedIn && t.removedIn(removedIn),
    plannedRemoval && t.removalPlanned(plannedRemoval),
  ];
  return steps.filter(Boolean).join(t.separator);
}

export function remainingWords(api: Remaining, lang: Lang): Rich {
  const t = apiText[lang];
  const removal = api.removal && (api.removal.planned ? t.removalPlanned : t.removedIn)(api.removal.release);
  return joined(
    [api.deprecated && t.marks.deprecated, removal, api.replacement && replacementWords(api, api.replacement, lang)],
    ' · ',
  );
}

/** What a reader must know before trusting a comparison with these sources. */
export function caveatsOf(sources: readonly Source[], lang: Lang, { deprecations = true } = {}): string[] {
  const t = upgradeText[lang];
  return unique(sources).flatMap((source) => {
    const failed = source.gaps.filter(isFailure);
    const names = failed.map((gap) => `${gapName(gap)} (${gapWords(gap, lang)})`).join(apiText[lang].separator);
    const core = source.resources.filter(({ apiVersion }) => apiVersion === 'v1');
    const undated =
      deprecations &&
      source.type === 'cluster' &&
      (!source.release || core.some(({ deprecated }) => deprecated === undefined));
    return [
      ...(failed.length ? [t.hasGaps(source.name, names)] : []),
      ...(undated ? [t.noDeprecationEvidence(source.name)] : []),
    ];
  });
}

export function evidenceSection(sources: readonly Source[], lang: Lang): Rich {
  const origins = unique(sources).map((source) => `${source.name}: ${originWords(source, lang)}`);
  return rich(heading(2, upgradeText[lang].evidence), list([...origins, ...caveatsOf(sources, lang)]));
}
