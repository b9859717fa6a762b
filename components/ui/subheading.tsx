import type { ReactNode } from 'react';

/** Parts one list of a section from the next. */
export function Subheading({ children }: { children: ReactNode }): ReactNode {
  return <h3 className="border-t border-line bg-page px-4 py-1 text-xs font-medium text-muted">{children}</h3>;
}
