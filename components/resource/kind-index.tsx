import type { ReactNode } from 'react';
import { useBasics } from '@/components/data/with-basics';
import { useLang, useText } from '@/components/shell/lang';
import { pageHref } from '@/components/shell/routes';
import { PageTitle } from '@/components/ui/section';
import { groupBy, uniqueBy } from '@/lib/base/collections';
import { builtIns } from '@/lib/catalog/catalog';
import { groupKindOf } from '@/lib/compare/replacement';
import { matrixText } from '@/lib/i18n/matrix';
import { resourceText } from '@/lib/i18n/resource';
import { compareApis, groupOf } from '@/lib/source/api';

export function KindIndex(): ReactNode {
  const [lang, t, { core }] = [useLang(), useText(resourceText), useText(matrixText)];
  const kinds = uniqueBy(builtIns(useBasics().catalog).toSorted(compareApis), groupKindOf);
  return (
    <>
      <PageTitle title={t.index} />
      <div className="card rows *:first:border-0">
        {[...groupBy(kinds, ({ apiVersion }) => groupOf(apiVersion))].map(([group, same]) => (
          <div key={group} className="flex flex-wrap items-baseline gap-x-4 text-sm">
            <h2 className="w-64 font-mono text-muted">{group || core}</h2>
            {same.map(({ kind }) => (
              <a key={kind} className="link leading-11 md:leading-8" href={pageHref(lang, 'resource', { kind, group })}>
                {kind}
              </a>
            ))}
          </div>
        ))}
      </div>
    </>
  );
}
