import { useBasics } from '@/components/data/with-basics';
import { useLang, useText } from '@/components/shell/lang';
import type { Params } from '@/components/shell/routes';
import { shellWord } from '@/lib/base/shell';
import { shellText } from '@/lib/i18n/shell';
import type { Rich } from '@/lib/rich/rich';
import type { CopyAction } from './copy-bar';

export interface CopyActions {
  /**
   * `spelled` goes into the link even where it is the default, so that a newer release cannot change its meaning.
   * Of the sources named, the link carries those that its reader may not have.
   */
  link: (spelled: Params, sourceNames?: readonly string[]) => CopyAction;
  markdown: (document: () => Promise<Rich>) => CopyAction;
  command: (...words: (string | false | null | undefined)[]) => CopyAction;
}

export function useCopyActions(): CopyActions {
  const [lang, t, basics] = [useLang(), useText(shellText), useBasics()];
  return {
    link: (spelled, names = []) => ({
      label: t.copyLink,
      make: async () => (await import('./make-link')).makeLink(basics, lang, spelled, names),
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
