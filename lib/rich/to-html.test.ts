import { expect, test } from 'vitest';
import { code, heading, link, list, paragraph, rich } from './rich';
import { toHtml } from './to-html';

const tagsOf = (html) => [...html.matchAll(/<[^>]*>/g)].map(([tag]) => tag.replace(/"[^"]*"/g, '""'));

test('text makes no tag or attribute, wherever it stands', () => {
  const page = (text) =>
    toHtml(
      rich(
        heading(1, text),
        paragraph(code(text), link(`https://example.com/${text.replace(/[\s<>]/g, '')}`, text)),
        list([text], 'task'),
      ),
      'en',
    );
  expect(tagsOf(page(`</title><b title='x'>" onclick="a &amp;`))).toEqual(tagsOf(page('plain')));
  expect(page('&lt;')).not.toContain('&lt;');
});

test('a page has its language, its title and a named checkbox for each task', () => {
  const html = toHtml(rich(heading(1, '計画 ', code('1.33')), list(['one', 'two'], 'task')), 'ja');
  expect(html).toMatch(/^<!doctype html>\n<html lang="ja">.*<meta charset="utf-8">.*<title>計画 1\.33<\/title>/s);
  expect([...html.matchAll(/type="checkbox" aria-label="(.*?)"/g)].map(([, name]) => name)).toEqual(['one', 'two']);
});
