import type { ReactNode } from 'react';
import { Badge } from './badge';
import { TONE_TEXT, type Tone } from './tone';

export interface Look {
  sign: string;
  tone: Tone;
}

export interface LineProps extends Look {
  release?: string | null;
  children: ReactNode;
}

/** One change in a list: its sign, what it is, and the release that made it. */
export function Line({ sign, tone, release, children }: LineProps): ReactNode {
  return (
    <li className="flex items-baseline gap-3 text-sm">
      <span aria-hidden className={`w-3 shrink-0 text-center font-mono font-bold ${TONE_TEXT[tone]}`}>
        {sign}
      </span>
      <div className="grid min-w-0 flex-1 grid-cols-1 gap-0.5">{children}</div>
      {release && <Badge>{release}</Badge>}
    </li>
  );
}
