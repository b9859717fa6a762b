import type { Lang } from '@/lib/i18n/lang';
import type { shellText } from '@/lib/i18n/shell';

export const BASE = process.env.BASE_PATH ?? '';

export type Page = keyof typeof shellText.en.pages;
export type Query = Record<string, string | null | undefined>;

export function queryString(query: Query): string {
  const text = new URLSearchParams(
    Object.entries(query).filter((entry): entry is [string, string] => Boolean(entry[1])),
  ).toString();
  return text && `?${text}`;
}

export function pageHref(lang: Lang, page: Page, query: Query = {}): string {
  return `${BASE}/${lang}/${page === 'upgrade' ? '' : `${page}/`}${queryString(query)}`;
}
