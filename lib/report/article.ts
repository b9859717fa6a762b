import type { Remaining, Upgrade } from '@/lib/compare/upgrade';
import { apiText } from '@/lib/i18n/api';
import type { Lang } from '@/lib/i18n/lang';
import { upgradeText } from '@/lib/i18n/upgrade';
import { digestNotes } from '@/lib/notes/digest';
import type { ReleaseNotes } from '@/lib/notes/note';
import type { NoteFilter } from '@/lib/notes/select';
import { targetOf } from '@/lib/notes/urgency';
import { code, heading, paragraph, rich, table, type Content, type Rich } from '@/lib/rich/rich';
import { evidenceSection, remainingWords } from './api-words';
import { commentsOfRange, commentsSection } from './comments';
import { diffSections, verdictOf } from './diff';
import { filterWords, noteSections, type NoteStyle } from './notes';
import { notesVerdict } from './verdict';

function remainingTable(apis: readonly Remaining[], lang: Lang): Content {
  const t = apiText[lang];
  if (apis.length === 0) return paragraph(upgradeText[lang].none);
  return table(
    ['apiVersion', t.resource, t.kind, t.state],
    apis.map((api) => [code(api.apiVersion), code(api.resource), api.kind, remainingWords(api, lang)]),
  );
}

export interface Article {
  upgrade: Upgrade;
  releases: readonly ReleaseNotes[];
  filter: NoteFilter;
  style: NoteStyle;
}

/** An upgrade as an article that is ready to publish. */
export function upgradeArticle({ upgrade, releases, filter, style }: Article): Rich {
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
    paragraph(verdictOf(diff, notesVerdict(upgrade, releases, filter.managed), lang)),
    upgrade.downgrade && paragraph(t.downgrade),
    heading(2, t.apiChanges),
    diffSections(diff, 3, lang),
    heading(2, `${t.remainingBetas(to.name)} (${remainingBetas.length})`),
    remainingTable(remainingBetas, lang),
    remainingDeprecated.length > 0 && [
      heading(3, t.remainingDeprecated(to.name)),
      remainingTable(remainingDeprecated, lang),
    ],
    commentsSection(commentsOfRange(style.comments, releases, upgrade, style.provider), lang),
    noteSections(releases, digest, style),
    evidenceSection([from, to], lang),
  );
}
