import type { ReactNode } from 'react';
import { UsedBadge } from '@/components/check/usage';
import { useLang } from '@/components/shell/lang';
import { pageHref } from '@/components/shell/routes';
import { Badge } from '@/components/ui/badge';
import { RichText } from '@/components/ui/rich-text';
import { TONE_TEXT, type Tone } from '@/components/ui/tone';
import type { Rich } from '@/lib/rich/rich';
import { groupOf, kindKey, type Api } from '@/lib/source/api';

export interface LineProps {
  sign: string;
  tone: Tone;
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

export function ApiLine({
  api,
  remedy,
  children,
  ...line
}: Omit<LineProps, 'children'> & { api: Api; remedy: Rich; children?: ReactNode }): ReactNode {
  const lang = useLang();
  return (
    <Line {...line}>
      <p>
        <a
          className="mr-1 font-semibold hover:text-accent hover:underline"
          href={pageHref(lang, 'resource', { kind: api.kind, group: groupOf(api.apiVersion) })}
        >
          {api.kind}
        </a>{' '}
        <code className="text-muted">
          {api.apiVersion} {api.resource}
        </code>{' '}
        {line.tone !== 'good' && <UsedBadge name={kindKey(api)} />}
      </p>
      {remedy.length > 0 && (
        <p>
          <span aria-hidden className="text-muted">
            →{' '}
          </span>
          <RichText nodes={remedy} />
        </p>
      )}
      {children}
    </Line>
  );
}
