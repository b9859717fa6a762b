import { cached } from '@/lib/base/collections';

/** Computes a value on first use, once for each key. */
export function lazy<K extends unknown[], V>(compute: (...key: K) => V): (...key: K) => V {
  const known = new Map<string, V>();
  return (...key) => cached(known, key.join(' '), () => compute(...key));
}
