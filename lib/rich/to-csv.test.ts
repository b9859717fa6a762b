import { expect, test } from 'vitest';
import { toCsv } from './to-csv';

test.each([
  ['a,b', '"a,b"'],
  ['a "b"', '"a ""b"""'],
  ['a\nb', '"a\nb"'],
  ['日本語', '日本語'],
  ['a\u001b[2J\r', 'a\\u001b[2J\\u000d'],
  [null, ''],
  [false, 'false'],
  [0, '0'],
  ...['=1+1', '+1', '-1+1', '@SUM(A1)', '\t=1'].map((formula) => [formula, `'${formula}`]),
])('%j is written as %j', (value, written) => expect(toCsv([[value, 'end']])).toBe(`${written},end\n`));
