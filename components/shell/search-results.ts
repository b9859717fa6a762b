import { fileQuery, load } from '@/components/data/client';
import { basicsQuery } from '@/components/data/queries';
import { gatesQuery } from '@/components/gates/gates-query';
import type { Lang } from '@/lib/i18n/lang';
import { shellText } from '@/lib/i18n/shell';
import { prIndexSchema, searchSite, type Hit } from '@/lib/site/search';
import { DATA } from '@/lib/site/site';
import { gateHref, pageHref } from './routes';

export interface SearchResult {
  label: string;
  detail: string;
  href: string;
}

function toResult(hit: Hit, lang: Lang): SearchResult {
  const { pages } = shellText[lang];
  switch (hit.type) {
    case 'kind':
      return {
        label: hit.name,
        detail: [...hit.shortNames, hit.group || pages.resource].join(' · '),
        href: pageHref(lang, 'resource', { kind: hit.name, group: hit.group }),
      };
    case 'gate':
      return { label: hit.name, detail: pages.gates, href: gateHref(lang, hit.name) };
    case 'pr':
      return {
        label: `#${hit.name}`,
        detail: `${pages.notes} · ${hit.release}`,
        href: pageHref(lang, 'notes', { from: hit.release, to: hit.release, q: hit.name }),
      };
  }
}

/** Anything else is for the notes' own search, which is always the last result. */
export async function findResults(text: string, lang: Lang): Promise<SearchResult[]> {
  const [{ catalog }, gates, prs] = await Promise.all([
    load(basicsQuery),
    load(gatesQuery),
    load(fileQuery(DATA.prs, prIndexSchema)),
  ]);
  const inNotes = { label: shellText[lang].searchNotes(text), detail: '', href: pageHref(lang, 'notes', { q: text }) };
  return [...searchSite({ catalog, gates, prs }, text).map((hit) => toResult(hit, lang)), inNotes];
}
