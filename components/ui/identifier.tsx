import type { ReactNode } from 'react';

/** A camel-case name that, on a phone, wraps between its words. */
export function Identifier({ name }: { name: string }): ReactNode {
  const words = name.split(/(?<=[a-z\d])(?=[A-Z])/);
  return (
    <span className="min-w-0 overflow-hidden text-ellipsis md:[&_wbr]:hidden">
      {words.flatMap((word, i) => (i ? [<wbr key={i} />, word] : word))}
    </span>
  );
}
