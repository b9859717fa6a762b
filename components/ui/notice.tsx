import type { ReactNode } from 'react';
import { TONE_FILL, type Tone } from './tone';

export function Notice({ tone = 'quiet', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <div role="status" className={`rounded-lg border border-transparent px-3 py-2 text-sm ${TONE_FILL[tone]}`}>
      {children}
    </div>
  );
}

export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <p className="border-t border-line px-4 py-3 text-sm text-muted">{children}</p>;
}
