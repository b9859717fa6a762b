import { expect, test } from 'vitest';
import { code, element, heading, list, paragraph, rich, table } from './rich';
import { toTerminal } from './to-terminal';

test.each([
  ['heading', (text) => heading(1, text)],
  ['code span', (text) => paragraph(code(text))],
  ['code block', (text) => element('pre', text)],
  ['list', (text) => list([text])],
  ['table', (text) => table(['a'], [[text]])],
])('a %s cannot drive the terminal', (_, build) => {
  expect(toTerminal([build('a\u001b[2J\u009b\r\u202eb')])).toContain('a\\u001b[2J\\u009b\\u000d\\u202eb');
});

test('columns line up around wide characters and line feeds', () => {
  expect(toTerminal([table(['種類', 'b'], [['x\ny', 'z']])])).toBe('種類  b\nx y   z\n');
});

test('nested lists are indented', () => expect(toTerminal(rich(list([['a', list(['b'])]])))).toBe('- a\n  - b\n'));
