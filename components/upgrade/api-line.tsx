import type { ReactNode } from 'react';
import { UsedBadge } from '@/components/check/usage';
import { useLang } from '@/components/shell/lang';
import { kindHref } from '@/components/shell/routes';
import { Line, type LineProps } from '@/components/ui/line';
import { RichText } from '@/components/ui/rich-text';
import type { Rich } from '@/lib/rich/rich';
import { kindKey, type Api } from '@/lib/source/api';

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
        <a className="mr-1 font-semibold hover:text-accent hover:underline" href={kindHref(lang, api)}>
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
