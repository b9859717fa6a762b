/** For one file, after any gzip is unpacked. */
export const MAX_FILE_MEGABYTES = 128;

type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

/** PowerShell writes UTF-16, with or without a byte order mark. Without one, ASCII text has a zero in every pair. */
function sniffEncoding(head: Uint8Array): Encoding {
  const [a, b, c, d] = head;
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0)) return 'utf-16le';
  if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d)) return 'utf-16be';
  return 'utf-8';
}

export function normalizeNewlines(text: string): string {
  return text.includes('\r') ? text.replace(/\r+\n|\r/g, '\n') : text;
}

/** Text as people save it, without its byte order mark and with plain line feeds. */
export function decodeText(bytes: Uint8Array): string {
  return normalizeNewlines(new TextDecoder(sniffEncoding(bytes)).decode(bytes));
}
