import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { names } from '../support/catalog';
import { fixture } from '../support/cli';
import { team } from '../support/notes';

// Teams have committed files of these formats, so the fixtures are never regenerated.
const FIXTURES = {
  'releases/1.38.json': 'release-v1.json',
  'notes/1.38.0.json': 'notes-v1.json',
  'translations/ko/1.38.json': 'translations-v1.json',
  'comments/widgets.md': 'comment-v1.md',
};
const workspace = (change = (_file, text) => text) =>
  team(
    Object.fromEntries(
      Object.entries(FIXTURES).map(([file, name]) => [
        `.kubedelta/${file}`,
        change(file, readFileSync(fixture(`formats/${name}`), 'utf8')),
      ]),
    ),
  );

test.each([
  ['as written', undefined],
  ['as Windows checks it out', (_file, text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
])('a version 1 workspace opens %s', async (_, change) => {
  const us = workspace(change);
  const diff = await us.json('diff', '1.37', '1.38');
  expect([diff.added, diff.removed].map(names)).toEqual([['example.k8s.io/v1 widgets'], ['v1 componentstatuses']]);
  expect(await us.notes('1.38', '--notes-lang', 'ko')).toMatchObject([
    {
      pr: 900001,
      urgent: true,
      sigs: ['node'],
      kinds: ['api-change'],
      origin: 'team',
      text: '`Widget` 종류가 추가되었습니다.',
    },
    { pr: 900002, origin: 'machine', text: '위젯이 회전합니다.', stale: true },
    { pr: 900003, origin: 'upstream', text: 'Gadgets hum.' },
  ]);
  const { stdout, stderr } = await us.run(['notes', '1.37', '1.38']);
  expect([stdout, stderr]).toEqual([expect.stringMatching(/on GKE 1\.38 · fixed in 1\.38\.2.*Widgets stall/s), '']);
});

test.each(
  Object.keys(FIXTURES).flatMap((file) => [
    [file, 'a newer format', (text) => text.replace(/(formatVersion"?: ?)1/, '$12'), /version 2.*Upgrade kubedelta/],
    [file, 'a cut', (text) => text.slice(0, 30), /cut short|what it is about/],
  ]),
)('%s with %s is named and skipped, and the rest works', async (file, _, damage, message) => {
  const us = workspace((each, text) => (each === file ? damage(text) : text));
  const { code, stderr } = await us.run(['export', '--out', 'site']);
  expect([code, stderr]).toEqual([0, expect.stringMatching(message)]);
  expect(stderr).toContain(file);
});
