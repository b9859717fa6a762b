/** Computes a value on first use, once for each key. */
export function lazy<K extends unknown[], V>(compute: (...key: K) => V): (...key: K) => V {
  const known = new Map<string, V>();
  return (...key) => {
    const id = key.join(' ');
    if (!known.has(id)) known.set(id, compute(...key));
    return known.get(id) as V;
  };
}
