import * as z from 'zod/mini';
import { BASE } from '@/components/shell/routes';
import { uniqueBy } from '@/lib/base/collections';
import type { Catalog } from '@/lib/catalog/catalog';
import { sourceSchema, type Source } from '@/lib/source/source';

export const FRAGMENT_PREFIX = '#s=';
const KEY = `kubedelta:sources:1:${BASE}`;

/** Keeps pasted and shared sources while the tab lives. Storage may be full or forbidden, and then they last for this page. */
export function storeTabSources(sources: readonly Source[]): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(sources));
  } catch {
    return;
  }
}

function stored(): Source[] {
  try {
    return z.array(sourceSchema).parse(JSON.parse(sessionStorage.getItem(KEY) ?? '[]'));
  } catch {
    return [];
  }
}

/** Those that the link carries, and those from earlier in this tab. */
export async function loadTabSources(catalog: Catalog): Promise<Source[]> {
  if (!location.hash.startsWith(FRAGMENT_PREFIX)) return stored();
  const shared = await (
    await import('@/components/share/fragment')
  ).decodeSources(location.hash.slice(FRAGMENT_PREFIX.length), catalog);
  const sources = uniqueBy([...shared, ...stored()], ({ name }) => name);
  storeTabSources(sources);
  return sources;
}
