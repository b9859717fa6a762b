import { useSyncExternalStore } from 'react';
import { flushSync } from 'react-dom';

// Shared, as a list that printing itself unfolds mounts after the event and must still know.
let printing = false;
const listeners = new Set<() => void>();

function onPrintEvent({ type }: Event): void {
  printing = type === 'beforeprint';
  flushSync(() => listeners.forEach((listener) => listener()));
}

function subscribe(listener: () => void): () => void {
  addEventListener('beforeprint', onPrintEvent);
  addEventListener('afterprint', onPrintEvent);
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** True while the page is being printed, when whatever is folded or paged must be drawn. */
export function usePrinting(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => printing,
    () => false,
  );
}
