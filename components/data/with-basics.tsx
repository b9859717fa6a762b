import { useQuery } from '@tanstack/react-query';
import { createContext, use, useEffect, useState, type ReactNode } from 'react';
import { useText } from '@/components/shell/lang';
import { Notice } from '@/components/ui/notice';
import { Ready } from '@/components/ui/ready';
import { shellText } from '@/lib/i18n/shell';
import { basicsQuery, type Basics } from './queries';
import { reloadOnSharedLink } from './tab-sources';

const BasicsContext = createContext<Basics | null>(null);

/** Mail and chat tools escape links twice or cut them short, which must not pass for a link to the default range. */
function MangledLink(): ReactNode {
  const t = useText(shellText);
  const [mangled] = useState(() =>
    [...new URLSearchParams(location.search)].filter(
      ([key, value]) => /^amp;|=/.test(key) || (/^(from|to)$/.test(key) && !value),
    ),
  );
  return mangled.map(([key, value]) => (
    <Notice key={key} tone="warn">
      {t.badParameter(key, value)}
    </Notice>
  ));
}

/** Holds a page back until its data is here, so a prerendered page shows no range and cannot flash the wrong one. */
export function WithBasics({ children }: { children: ReactNode }): ReactNode {
  useEffect(reloadOnSharedLink, []);
  return (
    <Ready query={useQuery(basicsQuery)}>
      {(basics) => (
        <BasicsContext value={basics}>
          <MangledLink />
          {children}
        </BasicsContext>
      )}
    </Ready>
  );
}

export function useBasics(): Basics {
  const basics = use(BasicsContext);
  if (!basics) throw new Error('useBasics needs <WithBasics> above it.');
  return basics;
}
