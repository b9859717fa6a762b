import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLang, useText } from '@/components/shell/lang';
import { errorText } from '@/lib/base/errors';
import { shellText } from '@/lib/i18n/shell';

export function ErrorCard({ error, onRetry }: { error: unknown; onRetry?: () => void }): ReactNode {
  const [lang, t] = [useLang(), useText(shellText)];
  return (
    <div role="alert" className="card grid gap-3 border-bad p-5">
      <h2 className="font-semibold text-bad">{t.problem}</h2>
      <p className="max-w-3xl wrap-anywhere">{errorText(error)[lang]}</p>
      <div className="flex gap-2">
        {onRetry && (
          <button className="button" onClick={onRetry}>
            {t.retry}
          </button>
        )}
        <a className="button" href="./">
          {t.startOver}
        </a>
      </div>
    </div>
  );
}

export function Loading(): ReactNode {
  return (
    <div role="status" className="grid gap-3 p-4">
      <span className="text-sm text-muted">{useText(shellText).loading}</span>
      <div className="h-4 w-2/3 rounded bg-line motion-safe:animate-pulse" />
      <div className="h-4 w-1/2 rounded bg-line motion-safe:animate-pulse" />
    </div>
  );
}

/** Draws a query's data, or its loading or error state. */
export function Ready<T>({
  query,
  children,
}: {
  query: UseQueryResult<T>;
  children: (data: T) => ReactNode;
}): ReactNode {
  if (query.isError) return <ErrorCard error={query.error} onRetry={() => void query.refetch()} />;
  return query.isPending ? <Loading /> : children(query.data);
}
