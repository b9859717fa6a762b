import { useBasics } from '@/components/data/with-basics';
import { useText } from '@/components/shell/lang';
import { BASE, queryString, type Query } from '@/components/shell/routes';
import { Phrase } from '@/components/ui/rich-text';
import { shellText } from '@/lib/i18n/shell';
import type { Rich } from '@/lib/rich/rich';
import type { CopyAction } from './copy-bar';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;

const shellWord = (word: string): string =>
  /^[\w.:/@+=,-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

export interface CopyActions {
  /** `spelled` goes into the link even where it is the default, so that a newer release cannot change its meaning. */
  link: (spelled: Query) => CopyAction;
  markdown: (document: () => Promise<Rich>) => CopyAction;
  command: (...words: (string | false | null | undefined)[]) => CopyAction;
}

export function useCopyActions(): CopyActions {
  const t = useText(shellText);
  const { site } = useBasics();
  return {
    link: (spelled) => ({
      label: t.copyLink,
      make: () => {
        const page = (site.publicUrl ?? location.origin + BASE) + location.pathname.slice(BASE.length);
        const text =
          page + queryString({ ...spelled, ...Object.fromEntries(new URLSearchParams(location.search)), ...spelled });
        return Promise.resolve({
          text,
          remark: LOOPBACK.test(new URL(page).hostname) && <Phrase text={t.loopbackLink} />,
        });
      },
    }),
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
