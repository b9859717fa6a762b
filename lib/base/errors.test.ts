import { expect, test } from 'vitest';
import { UserError, errorAt, errorText, wrapError } from './errors';

test('wrapping keeps each language apart', () => {
  const cause = errorAt('a.json', new UserError({ en: 'empty', ja: '空' }));
  const wrapped = wrapError({ en: 'Failed', ja: '失敗' }, cause, (words, why) => `${words} (${why})`);
  expect(wrapped.text).toEqual({ en: 'Failed (a.json: empty)', ja: '失敗 (a.json: 空)' });
});

test.each([new Error('boom'), 'boom'])('anything thrown has a text without a stack', (error) =>
  expect(errorText(error)).toEqual({ en: 'boom', ja: 'boom' }),
);
