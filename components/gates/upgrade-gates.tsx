import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { UsedBadge } from '@/components/check/usage';
import { useLang, useText } from '@/components/shell/lang';
import { Line, type Look } from '@/components/ui/line';
import { Empty } from '@/components/ui/notice';
import { Paged } from '@/components/ui/paged';
import { Ready } from '@/components/ui/ready';
import { Subheading } from '@/components/ui/subheading';
import { groupBy } from '@/lib/base/collections';
import type { Upgrade } from '@/lib/compare/upgrade';
import { diffGates, hasGateData, type GateChangeType, type GateData } from '@/lib/gates/gates';
import { gatesText } from '@/lib/i18n/gates';
import { upgradeText } from '@/lib/i18n/upgrade';
import { gateStateWords } from '@/lib/report/gates';
import { gatesQuery } from './gates-query';
import { GateLink, KepLink } from './links';

const LOOK: Record<GateChangeType, Look> = {
  removed: { sign: '−', tone: 'bad' },
  flipped: { sign: '~', tone: 'warn' },
  locked: { sign: '~', tone: 'warn' },
  added: { sign: '+', tone: 'good' },
  staged: { sign: '~', tone: 'quiet' },
};

function GateChanges({ upgrade: { from, to }, gates }: { upgrade: Upgrade; gates: GateData }): ReactNode {
  const [lang, t, { none }] = [useLang(), useText(gatesText), useText(upgradeText)];
  const changes = diffGates(gates, from.release, to.release);
  return (
    <>
      {!changes && <Empty>{t.unavailable((hasGateData(gates, from.release) ? to : from).name)}</Empty>}
      {changes?.length === 0 && <Empty>{none}</Empty>}
      {[...groupBy(changes ?? [], ({ change }) => change)].map(([change, same]) => (
        <div key={change}>
          <Subheading>
            {t.changes[change]} ({same.length})
          </Subheading>
          <Paged items={same}>
            {(gate) => (
              <Line key={gate.name} {...LOOK[change]} release={gate.release}>
                <p>
                  <GateLink name={gate.name} /> <KepLink number={gate.kep} /> <UsedBadge name={gate.name} />
                </p>
                <p className="text-muted">
                  {[gate.from, gate.to]
                    .filter(Boolean)
                    .map((state) => gateStateWords(state, lang))
                    .join(' → ')}
                </p>
              </Line>
            )}
          </Paged>
        </div>
      ))}
    </>
  );
}

export function UpgradeGates({ upgrade }: { upgrade: Upgrade }): ReactNode {
  return <Ready query={useQuery(gatesQuery)}>{(gates) => <GateChanges upgrade={upgrade} gates={gates} />}</Ready>;
}
