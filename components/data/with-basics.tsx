import { useQuery } from '@tanstack/react-query';
import { createContext, use, type ReactNode } from 'react';
import { Ready } from '@/components/ui/ready';
import { basicsQuery, type Basics } from './queries';

const BasicsContext = createContext<Basics | null>(null);

/** Holds a page back until its data is here, so a prerendered page shows no range and cannot flash the wrong one. */
export function WithBasics({ children }: { children: ReactNode }): ReactNode {
  return (
    <Ready query={useQuery(basicsQuery)}>{(basics) => <BasicsContext value={basics}>{children}</BasicsContext>}</Ready>
  );
}

export function useBasics(): Basics {
  const basics = use(BasicsContext);
  if (!basics) throw new Error('useBasics needs <WithBasics> above it.');
  return basics;
}
