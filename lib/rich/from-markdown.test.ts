import { expect, test } from 'vitest';
import { parseMarkdown } from './from-markdown';
import { code, element, link, paragraph, plainText, richSchema } from './rich';

test.each([
  ['a `b` **c**', ['a ', code('b'), ' ', element('strong', 'c')]],
  ['a <img src=x onerror=y>', ['a ', '<img src=x onerror=y>']],
  ['![label](https://example.com/a.png)', ['label']],
  ['[a](javascript:alert(1))', ['a']],
  ['[a][b]\n\n[b]: https://example.com', link('https://example.com', 'a')],
  ['# title', ['title']],
])('%j holds no markup but ours', (markdown, content) => expect(parseMarkdown(markdown)).toEqual([paragraph(content)]));

test('deep nesting is flattened without losing its text', () => {
  const nodes = parseMarkdown(`${'> '.repeat(500)}end`);
  expect(plainText(nodes)).toContain('end');
  expect(JSON.stringify(nodes).split('blockquote').length).toBeLessThan(50);
});

test.each([{ tag: 'script' }, { tag: 'a', href: 'javascript:1' }])('stored text cannot hold %j', (node) =>
  expect(richSchema.safeParse([{ ...node, children: [] }]).success).toBe(false),
);
