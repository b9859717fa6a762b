export const LANGS = ['en', 'ja'] as const;
export type Lang = (typeof LANGS)[number];

export type Wording<T> = Record<Lang, T>;
export type Localized = Wording<string>;

export type Saying<T> = (words: T, lang: Lang) => string;

/** The English sets the shape, so a phrase without its Japanese does not compile. */
export function wording<T>(en: T, ja: NoInfer<T>): Wording<T> {
  return { en, ja };
}

/** One phrase in every language, for text that is made before its reader is known. */
export function localize<T>(words: Wording<T>, say: Saying<T>): Localized {
  return { en: say(words.en, 'en'), ja: say(words.ja, 'ja') };
}

export function count(n: number, one: string, many = `${one}s`): string {
  // `toLocaleString` would load ICU, which costs a short command a tenth of its time.
  return `${String(n).replace(/\B(?=(\d{3})+$)/g, ',')} ${n === 1 ? one : many}`;
}
