import { own, unique } from '@/lib/base/collections';
import { apiText } from '@/lib/i18n/api';
import type { Lang } from '@/lib/i18n/lang';
import { notesText } from '@/lib/i18n/notes';
import { kepLabel } from '@/lib/notes/kep';
import { sigLabel } from '@/lib/notes/labels';
import { authorUrl, pullRequestUrl, type Note, type ReleaseNotes } from '@/lib/notes/note';
import type { NoteDigest, NoteFilter, ShownNote } from '@/lib/notes/select';
import {
  asBlocks,
  heading,
  joined,
  link,
  list,
  paragraph,
  phrase,
  rich,
  type Content,
  type Rich,
} from '@/lib/rich/rich';
import { noteCautions } from './note-cautions';

export interface NoteStyle {
  lang: Lang;
  notesLang: string;
  /** What to put under a note, such as the team's comments. */
  after?: (note: Note) => Content;
}

export function noteItem(note: ShownNote, { lang, notesLang, after }: NoteStyle): Rich {
  const t = notesText[lang];
  const [first, ...rest] = asBlocks(note.body ?? [t.noText]);
  const credit = joined(
    [
      link(pullRequestUrl(note.pr), `#${note.pr}`),
      note.author && link(authorUrl(note.author), `@${note.author}`),
      note.releases.join(' '),
      note.sigs.length > 0 && `SIG ${note.sigs.map(sigLabel).join(' / ')}`,
      ...note.keps.map((address) => link(address, kepLabel(address))),
      ...noteCautions(note, notesLang, lang),
    ],
    ', ',
  );
  const flags = [note.impact === 'breaking' && t.impacts.breaking, note.urgent && t.urgent].filter(Boolean).join(' · ');
  const [lead, blocks] = first?.tag === 'p' ? [first.children, rest] : [[], [first, ...rest]];
  return rich(paragraph(flags && `${flags}: `, lead, ' (', credit, ')'), blocks, after?.(note));
}

/** What the shown notes leave unsaid. */
export function noteCaveats(releases: readonly ReleaseNotes[], digest: NoteDigest, lang: Lang): Rich[] {
  const t = notesText[lang];
  const having = (status: ReleaseNotes['status']): string[] =>
    releases.filter((each) => each.status === status).map((each) => each.release);
  const textless = unique(digest.textless.map((note) => note.release)).sort();
  return [
    having('missing').length > 0 && t.missing(having('missing').join(' ')),
    textless.length > 0 && t.notBundled(digest.textless.length, textless.join(' ')),
    having('draft').length > 0 && t.draft(having('draft').join(apiText[lang].separator)),
    t.modelWritten,
  ].flatMap((text) => (text ? [phrase(text)] : []));
}

export function filterWords({ sig, kind, impact, audience, urgent, search }: NoteFilter, lang: Lang): string {
  const t = notesText[lang];
  const parts = [
    sig && `SIG ${sigLabel(sig)}`,
    kind && (own(t.kinds, kind) ?? kind),
    impact && t.impacts[impact],
    audience && t.audiences[audience],
    urgent && t.urgent,
    search && `"${search}"`,
  ].filter(Boolean);
  return parts.length ? ` (${parts.join(', ')})` : '';
}

export function noteSections(releases: readonly ReleaseNotes[], digest: NoteDigest, style: NoteStyle): Rich {
  const t = notesText[style.lang];
  if (releases.length === 0) return [paragraph(t.noRange)];
  const items = (notes: readonly ShownNote[]): Content => list(notes.map((note) => noteItem(note, style)));
  return rich(
    heading(2, `${t.pressing} (${digest.pressing.length})`),
    items(digest.pressing) ?? paragraph(t.none),
    digest.hiddenPressing > 0 && paragraph(t.hidden(digest.hiddenPressing)),
    digest.sections.length > 0 && heading(2, t.byKind),
    digest.sections.map(({ kind, notes }) => [heading(3, t.sections[kind]), items(notes)]),
    digest.undone.length > 0 && [heading(2, t.undone), items(digest.undone)],
    noteCaveats(releases, digest, style.lang).map((caveat) => paragraph(caveat)),
  );
}
