import { expect, test } from 'vitest';
import { run, runJson } from '../support/cli';

test.each(['diff', 'matrix', 'notes', 'snapshot', 'serve', 'export'])(
  '%s has help with an example',
  async (command) => {
    const { code, stdout } = await run([command, '--help']);
    expect([code, stdout]).toEqual([0, expect.stringContaining('--workspace')]);
    expect(stdout).toMatch(new RegExp(`Examples?:[^]*kubedelta ${command}`));
  },
);

test.each(['en', 'ja'])('notes gives all 38 SIG Network notes of 1.27 in %s', async (lang) => {
  const { notes } = await runJson(['notes', '1.26', '1.27', '--sig', 'network', '--lang', lang]);
  expect([notes.length, new Set(notes.map(({ pr }) => pr)).size]).toEqual([38, 38]);
  for (const note of notes) {
    expect(note).toMatchObject({ release: '1.27', lang, origin: 'bundled', sigs: expect.arrayContaining(['network']) });
    expect(/[ぁ-ん]/.test(note.text)).toBe(lang === 'ja');
  }
  expect(notes.find(({ pr }) => pr === 116255)).toMatchObject({ urgent: true, impact: 'breaking', supersededBy: null });
});
