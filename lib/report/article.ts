import { unique } from '@/lib/base/collections';
import type { Remaining, Upgrade } from '@/lib/compare/upgrade';
import { apiText } from '@/lib/i18n/api';
import type { Lang } from '@/lib/i18n/lang';
import { upgradeText, type VerdictCounts } from '@/lib/i18n/upgrade';
import type { ReleaseNotes } from '@/lib/notes/note';
import { countBreaking, digestNotes, targetOf, type NoteFilter } from '@/lib/notes/select';
import { code, heading, list, paragraph, rich, table, type Content, type Rich } from '@/lib/rich/rich';
import type { Source } from '@/lib/source/source';
import { caveatsOf, originWords, remainingWords } from './api-words';
import { commentsOfRange, commentsSection } from './comments';
import { diffSections, verdictOf } from './diff';
import { filterWords, noteSections, type NoteStyle } from './notes';

function remainingTable(apis: readonly Remaining[], lang: Lang): Content {
  const t = apiText[lang];
  if (apis.length === 0) return paragraph(upgradeText[lang].none);
  return table(
    ['apiVersion', t.resource, t.kind, t.state],
    apis.map((api) => [code(api.apiVersion), code(api.resource), api.kind, remainingWords(api, lang)]),
  );
}

export function evidenceSection(sources: readonly Source[], lang: Lang): Rich {
  const origins = unique(sources).map((source) => `${source.name}: ${originWords(source, lang)}`);
  return rich(heading(2, upgradeText[lang].evidence), list([...origins, ...caveatsOf(sources, lang)]));
}

/** The notes' part in the verdict, whatever the filter. */
export function notesVerdict(
  { from, to, downgrade }: Upgrade,
  releases: readonly ReleaseNotes[],
): Pick<VerdictCounts, 'breaking' | 'unlabelled'> | undefined {
  if (downgrade) return undefined;
  const undated = [from, to].some(({ type, release }) => type === 'cluster' && !release);
  return {
    breaking: countBreaking(
      releases.flatMap(({ notes }) => notes),
      targetOf(releases),
    ),
    unlabelled: undated || releases.some(({ notes }) => notes.every((note) => !note.impact)),
  };
}

export interface Article {
  upgrade: Upgrade;
  releases: readonly ReleaseNotes[];
  filter: NoteFilter;
  style: NoteStyle;
  /** Goes between the APIs and the notes. */
  extra?: Content;
}

/** An upgrade as an article that is ready to publish. */
export function upgradeArticle({ upgrade, releases, filter, style, extra }: Article): Rich {
  const { lang } = style;
  const t = upgradeText[lang];
  const { from, to, diff, remainingBetas, remainingDeprecated } = upgrade;
  const digest = digestNotes(
    releases.flatMap(({ notes }) => notes),
    targetOf(releases),
    filter,
  );
  return rich(
    heading(1, t.title(from.name, to.name), filterWords(filter, lang)),
    paragraph(verdictOf(diff, notesVerdict(upgrade, releases), lang)),
    upgrade.downgrade && paragraph(t.downgrade),
    heading(2, t.apiChanges),
    diffSections(diff, 3, lang),
    heading(2, `${t.remainingBetas(to.name)} (${remainingBetas.length})`),
    remainingTable(remainingBetas, lang),
    remainingDeprecated.length > 0 && [
      heading(3, t.remainingDeprecated(to.name)),
      remainingTable(remainingDeprecated, lang),
    ],
    extra,
    commentsSection(commentsOfRange(style.comments, releases, upgrade), lang),
    noteSections(releases, digest, style),
    evidenceSection([from, to], lang),
  );
}
