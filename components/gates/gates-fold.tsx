import { useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { query, type Query } from '@/components/data/client';
import { useBasics } from '@/components/data/with-basics';
import { useText } from '@/components/shell/lang';
import { Ready } from '@/components/ui/ready';
import { Fold } from '@/components/ui/section';
import type { Upgrade } from '@/lib/compare/upgrade';
import { upgradeText } from '@/lib/i18n/upgrade';

function foldQuery(upgrade: Upgrade): Query<ReactElement> {
  return query(['gates-fold', upgrade.from.name, upgrade.to.name], async () =>
    (await import('./upgrade-gates')).loadGates(upgrade),
  );
}

function Content({ upgrade }: { upgrade: Upgrade }): ReactNode {
  return <Ready query={useQuery(foldQuery(upgrade))}>{(content) => content}</Ready>;
}

/** Gate code and data must not weigh on a page's first load, so the site brings the counts. */
export function GatesFold({ upgrade }: { upgrade: Upgrade }): ReactNode {
  const { releases, counts } = useBasics().site.gateChanges;
  const count =
    counts[releases.indexOf(upgrade.from.release ?? '')]?.[releases.indexOf(upgrade.to.release ?? '')] ?? '?';
  return (
    <Fold id="gates" title={useText(upgradeText).folds.gates} count={count} tone="warn" onDemand>
      <Content upgrade={upgrade} />
    </Fold>
  );
}
