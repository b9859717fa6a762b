import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';

/** True while the page is being printed, when whatever is folded or paged must be drawn. */
export function usePrinting(): boolean {
  const [printing, setPrinting] = useState(false);
  useEffect(() => {
    const stop = new AbortController();
    addEventListener('beforeprint', () => flushSync(() => setPrinting(true)), stop);
    addEventListener('afterprint', () => setPrinting(false), stop);
    return () => stop.abort();
  }, []);
  return printing;
}
