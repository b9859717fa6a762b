import { localize, type Localized, type Wording } from '@/lib/i18n/lang';

/** A failure that the user can mend. Its message names the cause and the way out, and is shown without a stack. */
export class UserError extends Error {
  readonly text: Localized;

  constructor(text: string | Localized, cause?: unknown) {
    super(typeof text === 'string' ? text : text.en, { cause });
    this.text = typeof text === 'string' ? { en: text, ja: text } : text;
  }
}

export function userError<T>(wording: Wording<T>, say: (words: T) => string): UserError {
  return new UserError(localize(wording, say));
}

export function errorText(error: unknown): Localized {
  if (error instanceof UserError) return error.text;
  const message = error instanceof Error ? error.message : String(error);
  return { en: message, ja: message };
}

/** Puts an error's message inside another, in each language. */
export function wrapError<T>(wording: Wording<T>, cause: unknown, say: (words: T, why: string) => string): UserError {
  const why = errorText(cause);
  return new UserError(localize(wording, (words, lang) => say(words, why[lang])));
}

/** Says where an error happened. */
export function errorAt(place: string, error: unknown): UserError {
  const { en, ja } = errorText(error);
  return new UserError({ en: `${place}: ${en}`, ja: `${place}: ${ja}` }, error);
}
