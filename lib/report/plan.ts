import { own } from '@/lib/base/collections';
import { commentsOn } from '@/lib/comments/comment';
import type { GateChangeType } from '@/lib/gates/gates';
import type { Lang } from '@/lib/i18n/lang';
import { notesText } from '@/lib/i18n/notes';
import { planText } from '@/lib/i18n/plan';
import { supportText } from '@/lib/i18n/support';
import { usageText } from '@/lib/i18n/usage';
import type { ReleaseNotes } from '@/lib/notes/note';
import { digestNotes, isPressing, type NoteDigest } from '@/lib/notes/select';
import type { Edit, Hop, Plan } from '@/lib/plan/plan';
import {
  code,
  element,
  heading,
  joined,
  list,
  paragraph,
  phrase,
  plainText,
  rich,
  type Content,
  type Rich,
} from '@/lib/rich/rich';
import type { CsvValue } from '@/lib/rich/to-csv';
import { kindKey } from '@/lib/source/api';
import type { Source } from '@/lib/source/source';
import { isManaged } from '@/lib/support/calendar';
import { allowedLag } from '@/lib/support/skew';
import { caveatsOf } from './api-words';
import { commentQuote } from './comments';
import { noteItem, type NoteStyle } from './notes';
import { skewWords, staleWords, supportLine, type SupportView } from './support';

/** A plan with everything that its checklist draws on. */
export interface PlanView {
  plan: Plan;
  source: Source;
  releases: readonly ReleaseNotes[];
  support: SupportView;
  style: NoteStyle;
  /** How many of the user's own objects use an API or gate, where their manifests were checked. */
  usage?: Record<string, number>;
}

function mark({ usage, style }: PlanView, key: string): Content {
  const used = own(usage, key);
  return used !== undefined && [' ', element('strong', usageText[style.lang].uses(used))];
}

/** What is undone later still holds while the cluster stands on this hop. */
export function hopNotes({ releases, support }: PlanView, hop: Hop): NoteDigest {
  return digestNotes(releases.find(({ release }) => release === hop.to)?.notes ?? [], hop.to, {
    managed: isManaged(support.provider),
  });
}

/** `prs` adds the comments that a checklist shows under those notes. */
export function hopComments(
  { style, support }: PlanView,
  hop: Hop,
  prs: readonly number[] = [],
): NoteStyle['comments'] {
  return commentsOn(style.comments, {
    prs,
    releases: [hop.to],
    apis: [...hop.removed, ...hop.deprecated, ...hop.added],
    provider: support.provider,
  });
}

function editWords({ kind, apiVersion, replacement, window }: Edit, hop: Hop, lang: Lang): Rich {
  const t = planText[lang];
  if (!replacement) return phrase(t.stopUsing(kind, apiVersion));
  const to = replacement.kind === kind ? replacement.apiVersion : kindKey(replacement);
  return phrase(t.move(kind, apiVersion, to) + (window ? t.window(window.first, window.last) : t.noWindow(hop.to)));
}

function gateList(
  view: PlanView,
  hop: Hop,
  lead: string,
  holds: (gate: NonNullable<Hop['gates']>[number]) => boolean,
): Content {
  const gates = hop.gates?.filter(holds) ?? [];
  return (
    gates.length > 0 && [
      lead,
      joined(
        gates.map(({ name, to }) => [code(to ? `${name}=${to.default}` : name), mark(view, name)]),
        ', ',
      ),
    ]
  );
}

const is = (type: GateChangeType) => (gate: { change: GateChangeType }) => gate.change === type;

function stepsBefore(view: PlanView, hop: Hop): Content[] {
  const { lang } = view.style;
  const t = planText[lang];
  return [
    ...hop.edits.map((edit) => [editWords(edit, hop, lang), mark(view, kindKey(edit))]),
    hop.unknown.length > 0 && t.unknownApis(hop.unknown.length, hop.to),
    hop.gates === null && t.unknownGates(hop.to),
    gateList(view, hop, t.dropGates, is('removed')),
    hop.gatesRefused.length > 0 && [
      t.dropGates,
      joined(
        hop.gatesRefused.map((name) => [code(name), mark(view, name)]),
        ', ',
      ),
    ],
    gateList(view, hop, t.lockedGates, ({ from, to }) => Boolean(from && to?.locked && !from.locked)),
    ...hop.nodeUpgrades.map(({ count, release }) => t.upgradeNodes(count, release, hop.from, allowedLag(release))),
    ...hop.storedVersions.map(({ group, resource, stored, storage = '' }) =>
      phrase(t.migrate(`${resource}.${group}`, stored.filter((each) => each !== storage).join(', '), storage)),
    ),
  ].filter(Boolean);
}

function upgradeSteps({ plan, style }: PlanView, hop: Hop): string[] {
  const t = planText[style.lang];
  return [t.upgrade(hop.to), ...(hop === plan.hops.at(-1) ? [t.finishNodes(hop.to)] : [])];
}

function changesAfter(view: PlanView, hop: Hop): Content[] {
  const t = planText[view.style.lang];
  const apis = (lead: string, changes: Hop['added']): Content =>
    changes.length > 0 && [
      lead,
      joined(
        changes.map((each) => [code(kindKey(each)), mark(view, kindKey(each))]),
        ', ',
      ),
    ];
  return [
    apis(t.deprecatedApis, hop.deprecated),
    apis(t.addedApis, hop.added),
    gateList(view, hop, t.flippedGates, is('flipped')),
  ].filter(Boolean);
}

export function hopChecklist(view: PlanView, hop: Hop): Rich {
  const { style, support } = view;
  const [t, notes] = [planText[style.lang], notesText[style.lang]];
  const digest = hopNotes(view, hop);
  const folded = digest.folded.filter((note) => isPressing(note, hop.to)).length;
  const loaded = view.releases.find(({ release }) => release === hop.to);
  const [before, after] = [stepsBefore(view, hop), changesAfter(view, hop)];
  return rich(
    paragraph(supportLine(support, hop.to, style.lang)),
    hopComments(view, hop).map((comment) => commentQuote(comment, style.lang)),
    before.length > 0 && [heading(3, t.before), list(before, 'task')],
    heading(3, `${t.readNotes} (${digest.pressing.length})`),
    list(
      digest.pressing.map((note) => noteItem(note, { ...style, provider: support.provider })),
      'task',
    ),
    loaded?.status === 'missing'
      ? paragraph(phrase(notes.missing(hop.to)))
      : loaded?.notes.every(({ impact }) => !impact) && paragraph(notes.unlabelled(hop.to)),
    folded > 0 && paragraph(t.foldedNotes(folded)),
    heading(3, t.upgrading),
    list(upgradeSteps(view, hop), 'task'),
    after.length > 0 && [heading(3, t.after), list(after)],
  );
}

export function planSummary({ plan, source, support, style: { lang } }: PlanView): Rich {
  const t = planText[lang];
  const [start, stale, asOf] = [
    source.release ?? '',
    staleWords(support, lang),
    support.calendar.providers[support.provider]?.asOf,
  ];
  return rich(
    paragraph(
      plan.hops.length ? t.summary(plan.hops.length, plan.hops.flatMap(({ edits }) => edits).length) : t.nothing,
    ),
    list(
      [
        ...plan.skew.map((violation) => skewWords(violation, lang)),
        supportLine(support, start, lang),
        [asOf && `${supportText[lang].asOf(asOf)} `, stale && phrase(stale)],
        plan.nodesAssumed && t.nodesAssumed(start),
        source.type === 'cluster' && !source.customKinds && t.crdsUnread,
        ...caveatsOf([source], lang),
        notesText[lang].modelWritten,
      ].filter(Boolean),
    ),
  );
}

export function planDocument(view: PlanView): Rich {
  const { plan, style } = view;
  return rich(
    heading(1, planText[style.lang].title(plan.from, plan.to)),
    planSummary(view),
    plan.hops.map((hop) => [heading(2, `${hop.from} → ${hop.to}`), hopChecklist(view, hop)]),
  );
}

export function planRows(view: PlanView): CsvValue[][] {
  const rowsOf = (hop: Hop, when: string, steps: Content[]): CsvValue[][] =>
    steps.map((step) => [hop.from, hop.to, when, plainText(rich(step)).trim()]);
  return [
    ['from', 'to', 'when', 'step'],
    ...view.plan.skew.map((each) => [each.controlPlane, each.controlPlane, 'now', skewWords(each, view.style.lang)]),
    ...view.plan.hops.flatMap((hop) => [
      ...rowsOf(
        hop,
        'comment',
        hopComments(view, hop).map((comment) => commentQuote(comment, view.style.lang)),
      ),
      ...rowsOf(hop, 'before', stepsBefore(view, hop)),
      ...rowsOf(
        hop,
        'note',
        hopNotes(view, hop).pressing.map((note) => noteItem(note, { ...view.style, provider: view.support.provider })),
      ),
      ...rowsOf(hop, 'upgrade', upgradeSteps(view, hop)),
      ...rowsOf(hop, 'after', changesAfter(view, hop)),
    ]),
  ];
}
