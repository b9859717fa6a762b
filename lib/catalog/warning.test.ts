import { expect, test } from 'vitest';
import { parseDeprecationWarning } from './warning';

test.each([
  [
    '299 - "batch/v1beta1 CronJob is deprecated in v1.21+, unavailable in v1.25+; use batch/v1 CronJob"',
    { since: '1.21', removal: '1.25', replacement: { apiVersion: 'batch/v1', kind: 'CronJob' } },
  ],
  ['299 - "v1 ComponentStatus is deprecated in v1.19+"', { since: '1.19' }],
  ['299 - "unknown field \\"spec.x\\""', false],
  ['', false],
])('reads %j', (header, facts) => expect(parseDeprecationWarning(header)).toEqual(facts));
