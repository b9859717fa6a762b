import * as z from 'zod/mini';
import { bundledText, type NoteRecord, type NoteText } from './assemble';

export const translationSchema = z.object({
  pr: z.int(),
  patch: z.optional(z.string()),
  origin: z.enum(['team', 'machine']),
  /** The English that was translated, which shows when the translation has gone stale. */
  source: z.string(),
  text: z.string(),
});
export type Translation = z.infer<typeof translationSchema>;

/** A language tag that is also a safe folder name. */
export function parseLanguageTag(text: string): string | undefined {
  try {
    const [tag] = Intl.getCanonicalLocales(text.replaceAll('_', '-'));
    return tag && /^[a-z]{2,3}(-|$)/.test(tag) ? tag : undefined;
  } catch {
    return undefined;
  }
}

/** The English to translate from: upstream's own, or else the bundled restatement. */
export function sourceTextOf(record: NoteRecord): string | undefined {
  return record.original || record.bundled?.en;
}

/** The best text in one language: the team's, then the bundled one, then a machine's. */
export function textIn(record: NoteRecord, lang: string, translations: readonly Translation[]): NoteText | undefined {
  const by = (origin: Translation['origin']): NoteText | undefined => {
    const found = translations.find(
      (each) => each.pr === record.facts.pr && each.patch === record.patch && each.origin === origin,
    );
    const stale = sourceTextOf(record) !== undefined && ![record.original, record.bundled?.en].includes(found?.source);
    return found && { text: found.text, lang, origin, stale };
  };
  const upstream: NoteText | undefined =
    lang === 'en' && record.original ? { text: record.original, lang, origin: 'upstream' } : undefined;
  return by('team') ?? bundledText(record, lang) ?? by('machine') ?? upstream;
}
