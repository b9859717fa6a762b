import { unique } from '@/lib/base/collections';
import { parseMarkdown } from '@/lib/rich/from-markdown';
import { plainText, type Rich } from '@/lib/rich/rich';

const ADDRESS = /https?:\/\/[^\s<>()[\]`]*[^\s<>()[\]`.,;:'"]/g;
// Code, addresses, flags that upstream left unmarked, and anything that looks like a placeholder itself.
const PROTECTED = new RegExp(`(\`+)[^]*?\\1|${ADDRESS.source}|(?<![\\w-])--[a-z][\\w-]*\\w|⟦\\d+⟧`, 'g');

export interface Masked {
  text: string;
  /** Undefined if the translation lost a placeholder or made one up. */
  restore: (translated: string) => string | undefined;
}

/** Swaps what must not be translated for numbered placeholders. */
export function mask(markdown: string): Masked {
  const pieces: string[] = [];
  const text = markdown.replace(PROTECTED, (piece) => `⟦${pieces.push(piece)}⟧`);
  return {
    text,
    restore(translated) {
      const used = unique([...translated.matchAll(/⟦(\d+)⟧/g)].map((match) => Number(match[1])));
      if (used.length !== pieces.length || used.some((n) => pieces[n - 1] === undefined)) return undefined;
      return translated.replace(/⟦(\d+)⟧/g, (_, n: string) => pieces[Number(n) - 1] ?? '');
    },
  };
}

function codeAndLinks(nodes: Rich): string[] {
  return nodes.flatMap((node) => {
    if (typeof node === 'string') return [];
    if (node.tag === 'code' || node.tag === 'pre') return [plainText(node.children).trim()];
    return [...(node.href ? [node.href] : []), ...codeAndLinks(node.children)];
  });
}

/** The code spans and links of `source` that `translated` no longer has. */
export function lostPieces(source: string, translated: string): string[] {
  const kept = new Set(codeAndLinks(parseMarkdown(translated)));
  const bare = (source.match(ADDRESS) ?? []).filter((address) => !translated.includes(address));
  return unique([...codeAndLinks(parseMarkdown(source)).filter((piece) => !kept.has(piece)), ...bare]);
}
