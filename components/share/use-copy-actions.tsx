import type { ReactNode } from 'react';
import { load } from '@/components/data/client';
import { sourceQuery } from '@/components/data/queries';
import { FRAGMENT_PREFIX } from '@/components/data/tab-sources';
import { useBasics } from '@/components/data/with-basics';
import { useText } from '@/components/shell/lang';
import { BASE, queryString, type Query } from '@/components/shell/routes';
import { download } from '@/components/ui/download';
import { Phrase } from '@/components/ui/rich-text';
import { shareText } from '@/lib/i18n/share';
import { shellText } from '@/lib/i18n/shell';
import type { Rich } from '@/lib/rich/rich';
import { CONTEXT_PREFIX } from '@/lib/site/site';
import { serializeSnapshot } from '@/lib/source/snapshot';
import type { Source } from '@/lib/source/source';
import type { CopyAction } from './copy-bar';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;
const MAX_LINK_LENGTH = 8000;
/** More snapshots than this never fit in a link. */
const MAX_CARRIED_SNAPSHOTS = 20;

export const shellWord = (word: string): string =>
  /^[\w.:/@+=,-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

export function DownloadSnapshot({ source }: { source: Source }): ReactNode {
  const name = source.name.replace(CONTEXT_PREFIX, '');
  return (
    <button
      className="button whitespace-normal"
      onClick={() => download(`${name}.json`, serializeSnapshot({ ...source, name }), 'application/json')}
    >
      {useText(shareText).download(`${name}.json`)}
    </button>
  );
}

export interface CopyActions {
  /**
   * `spelled` goes into the link even where it is the default, so that a newer release cannot change its meaning.
   * Of the sources named, the link carries those that its reader may not have.
   */
  link: (spelled: Query, sourceNames?: readonly string[]) => CopyAction;
  markdown: (document: () => Promise<Rich>) => CopyAction;
  command: (...words: (string | false | null | undefined)[]) => CopyAction;
}

export function useCopyActions(): CopyActions {
  const [t, share] = [useText(shellText), useText(shareText)];
  const { site, catalog, tabSources } = useBasics();

  async function makeLink(spelled: Query, names: readonly string[]): ReturnType<CopyAction['make']> {
    const page = (site.publicUrl ?? location.origin + BASE) + location.pathname.slice(BASE.length);
    const plain =
      page + queryString({ ...spelled, ...Object.fromEntries(new URLSearchParams(location.search)), ...spelled });
    const loopback = LOOPBACK.test(new URL(page).hostname) && (
      <p>
        <Phrase text={t.loopbackLink} />
      </p>
    );
    const needed = names.filter(
      (name) => name.startsWith(CONTEXT_PREFIX) || tabSources.some((source) => source.name === name),
    );
    // A workspace on this machine may be ahead of the site that teammates open.
    const saved = site.live
      ? names.filter((name) => !needed.includes(name) && site.snapshots.some((each) => each.name === name))
      : [];
    let sources: Source[] = [];
    for (const carried of [[...needed, ...(saved.length > MAX_CARRIED_SNAPSHOTS ? [] : saved)], needed]) {
      if (carried.length === 0) return { text: plain, remark: loopback };
      sources = await Promise.all(carried.map((name) => load(sourceQuery(name))));
      const text = plain + FRAGMENT_PREFIX + (await (await import('./fragment')).encodeSources(sources, catalog));
      if (text.length <= MAX_LINK_LENGTH)
        return {
          text,
          remark: (
            <>
              {loopback}
              <p>{share.carries}</p>
            </>
          ),
        };
    }
    return {
      remark: (
        <>
          <p>{share.tooLong(MAX_LINK_LENGTH)}</p>
          {sources.map((source) => (
            <DownloadSnapshot key={source.name} source={source} />
          ))}
        </>
      ),
    };
  }

  return {
    link: (spelled, names = []) => ({ label: t.copyLink, make: () => makeLink(spelled, names) }),
    markdown: (document) => ({
      label: t.copyMarkdown,
      make: async () => ({ text: (await import('@/lib/rich/to-markdown')).toMarkdown(await document()) }),
    }),
    command: (...words) => ({
      label: t.copyCommand,
      wideOnly: true,
      make: () =>
        Promise.resolve({ text: ['kubedelta', ...words].flatMap((word) => (word ? shellWord(word) : [])).join(' ') }),
    }),
  };
}
