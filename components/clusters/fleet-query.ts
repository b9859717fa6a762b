import { fetchJson, load, query, queryClient } from '@/components/data/client';
import { basicsQuery, siteQuery, type Basics } from '@/components/data/queries';
import { storeTabSources } from '@/components/data/tab-sources';
import { DATA } from '@/lib/site/site';
import { packSchema, unpackSources } from '@/lib/source/pack';
import type { Source } from '@/lib/source/source';

/** Every snapshot of the workspace, without what only one cluster's own pages need. */
export const fleetQuery = query(['fleet'], async () =>
  (await load(siteQuery)).snapshots.length ? unpackSources(await fetchJson(DATA.fleet, packSchema)) : [],
);

function updateBasics(change: Partial<Basics>): void {
  queryClient.setQueryData<Basics>(basicsQuery.queryKey, (basics) => basics && { ...basics, ...change });
  queryClient.removeQueries({ queryKey: ['source'] });
}

export function setTabSources(tabSources: Source[]): void {
  storeTabSources(tabSources);
  // The tab has them now, and the link would bring back one that was removed.
  history.replaceState(history.state, '', location.pathname + location.search);
  updateBasics({ tabSources });
}

export async function reloadFleet(): Promise<void> {
  await queryClient.refetchQueries({ queryKey: siteQuery.queryKey });
  updateBasics({ site: await load(siteQuery) });
  await queryClient.refetchQueries({ queryKey: fleetQuery.queryKey });
}
