import { useEffect, useState } from 'react';

/** True from the reader's first scroll, key or click, which is when what lies below the first screen should load. */
export function useEngaged(): boolean {
  const [engaged, setEngaged] = useState(false);
  useEffect(() => {
    const stop = new AbortController();
    for (const type of ['scroll', 'keydown', 'pointerdown']) addEventListener(type, () => setEngaged(true), stop);
    return () => stop.abort();
  }, []);
  return engaged;
}
