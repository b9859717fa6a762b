import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { query, type Query } from '@/components/data/client';
import { useText } from '@/components/shell/lang';
import { Ready } from '@/components/ui/ready';
import { Fold } from '@/components/ui/section';
import { useEngaged } from '@/components/ui/use-engaged';
import type { Upgrade } from '@/lib/compare/upgrade';
import { upgradeText } from '@/lib/i18n/upgrade';
import type { LoadedGates } from './upgrade-gates';

// A query, as `lazy` would still be waiting when a closed fold is printed.
function foldQuery(upgrade: Upgrade): Query<LoadedGates> {
  return query(['gates-fold', upgrade.from.name, upgrade.to.name], async () =>
    (await import('./upgrade-gates')).loadGates(upgrade),
  );
}

function Content({ upgrade }: { upgrade: Upgrade }): ReactNode {
  return <Ready query={useQuery(foldQuery(upgrade))}>{({ content }) => content}</Ready>;
}

/** Gate code and data must not weigh on a page's first load, so the count follows. */
export function GatesFold({ upgrade }: { upgrade: Upgrade }): ReactNode {
  const count = useQuery({ ...foldQuery(upgrade), enabled: useEngaged() }).data?.count;
  return (
    <Fold id="gates" title={useText(upgradeText).folds.gates} count={count} tone="warn">
      <Content upgrade={upgrade} />
    </Fold>
  );
}
