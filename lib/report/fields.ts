import { unique } from '@/lib/base/collections';
import { apiText } from '@/lib/i18n/api';
import { fieldsText } from '@/lib/i18n/fields';
import type { Lang } from '@/lib/i18n/lang';
import { code, heading, paragraph, rich, table, type Rich } from '@/lib/rich/rich';
import type { FieldChange, FieldChangeType } from '@/lib/schema/diff';
import { shortType, typeLabel } from '@/lib/schema/schema';

const KINDS_NAMED = 3;

export function fieldChangeWords({ change, from, to }: FieldChange<FieldChangeType | 'reworded'>, lang: Lang): string {
  const words = fieldsText[lang].changes[change];
  return change === 'retyped' ? `${words}: ${shortType(from?.type ?? '')} → ${shortType(to?.type ?? '')}` : words;
}

/** One kind with its version and first path, a few by name, or a count. */
export function reachWords({ reaches }: Pick<FieldChange, 'reaches'>, lang: Lang): string {
  const [only] = reaches;
  if (only && reaches.length === 1) return `${only.apiVersion} ${only.kind}: ${only.paths.join(', ')}`;
  const kinds = unique(reaches.map(({ kind }) => kind));
  return (
    kinds.slice(0, KINDS_NAMED).join(', ') +
    (kinds.length > KINDS_NAMED ? `… (${fieldsText[lang].kinds(kinds.length)})` : '')
  );
}

export function uncomparedWords(kinds: readonly string[]): string {
  return (
    kinds.slice(0, KINDS_NAMED).join(', ') + (kinds.length > KINDS_NAMED ? ` (+${kinds.length - KINDS_NAMED})` : '')
  );
}

export function fieldsSection(changes: readonly FieldChange[], lang: Lang): Rich {
  const t = fieldsText[lang];
  const rows = changes.map((each) => [
    code(`${typeLabel(each.type)}.${each.field}`),
    fieldChangeWords(each, lang),
    each.release,
    reachWords(each, lang),
  ]);
  return rich(
    heading(2, `${t.title} (${changes.length})`),
    rows.length ? table([t.field, t.change, apiText[lang].release, t.reaches], rows) : paragraph(t.none),
  );
}
