import { parseAsString, useQueryState } from 'nuqs';

const parser = parseAsString.withDefault('').withOptions({ history: 'replace' });

/** A page's search text. Typing adds no history entries. */
export function useSearch(): [string, (text: string) => void] {
  const [text, set] = useQueryState('q', parser);
  return [text, (next) => void set(next)];
}
