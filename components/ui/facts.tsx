import { Fragment, type ReactNode } from 'react';

/** Terms with their values. One without a value is left out. */
export function Facts({ facts }: { facts: readonly (readonly [term: string, value: ReactNode])[] }): ReactNode {
  return (
    <dl className="grid grid-cols-[fit-content(40%)_1fr] content-start gap-x-4 gap-y-1 text-sm">
      {facts.map(
        ([term, value]) =>
          value && (
            <Fragment key={term}>
              <dt className="text-muted">{term}</dt>
              <dd className="min-w-0">{value}</dd>
            </Fragment>
          ),
      )}
    </dl>
  );
}
