import { expect, test } from 'vitest';
import { decodeText } from './decode';

const TEXT = 'kind: 設定\nname: 🙂\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16LE', utf16(TEXT)],
  ['UTF-16LE with a mark', utf16(`\ufeff${TEXT}`)],
  ['UTF-16BE', utf16(TEXT).swap16()],
  ['UTF-16BE with a mark', utf16(`\ufeff${TEXT}`).swap16()],
  ...['\r\n', '\r', '\r\r\n'].map((end) => [JSON.stringify(end), Buffer.from(TEXT.replaceAll('\n', end))]),
])('%s reads as the same text', (_, bytes) => expect(decodeText(bytes)).toBe(TEXT));
