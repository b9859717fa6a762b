import type { ReactNode } from 'react';
import { TONE_FILL, type Tone } from './tone';

export function Badge({
  tone = 'quiet',
  title,
  children,
}: {
  tone?: Tone;
  title?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <span
      title={title}
      className={`inline-block rounded-md px-1.5 py-px text-xs font-medium tabular-nums ${TONE_FILL[tone]}`}
    >
      {children}
    </span>
  );
}
