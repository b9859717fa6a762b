import { isRecord } from './collections';

/** JSON that is laid out to `depth` levels and has one line per record below, so that a diff shows one fact a line. */
export function lineJson(value: unknown, depth = 2): string {
  const write = (item: unknown, level: number): string => {
    const pad = '  '.repeat(level);
    const block = (open: string, lines: string[], close: string): string =>
      lines.length ? `${open}\n${lines.map((line) => `${pad}  ${line}`).join(',\n')}\n${pad}${close}` : open + close;
    if (level < depth && Array.isArray(item))
      return block(
        '[',
        item.map((each) => write(each, level + 1)),
        ']',
      );
    if (level < depth && isRecord(item)) {
      const entries = Object.entries(item).filter(([, each]) => each !== undefined);
      return block(
        '{',
        entries.map(([key, each]) => `${JSON.stringify(key)}: ${write(each, level + 1)}`),
        '}',
      );
    }
    return JSON.stringify(item);
  };
  return `${write(value, 0)}\n`;
}
