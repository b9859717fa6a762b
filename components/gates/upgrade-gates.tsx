import type { ReactElement, ReactNode } from 'react';
import { UsedBadge } from '@/components/check/usage';
import { load } from '@/components/data/client';
import { useLang, useText } from '@/components/shell/lang';
import { pageHref } from '@/components/shell/routes';
import { Empty } from '@/components/ui/notice';
import { Paged } from '@/components/ui/paged';
import { Subheading } from '@/components/ui/subheading';
import type { Tone } from '@/components/ui/tone';
import { Line } from '@/components/upgrade/api-line';
import { groupBy } from '@/lib/base/collections';
import type { Upgrade } from '@/lib/compare/upgrade';
import { diffGates, hasGateData, type GateChangeType, type GateData } from '@/lib/gates/gates';
import { gatesText } from '@/lib/i18n/gates';
import { upgradeText } from '@/lib/i18n/upgrade';
import { kepUrl } from '@/lib/notes/kep';
import { gateStateWords } from '@/lib/report/gates';
import { gatesQuery } from './gates-query';

const LOOK: Record<GateChangeType, { sign: string; tone: Tone }> = {
  removed: { sign: '−', tone: 'bad' },
  flipped: { sign: '~', tone: 'warn' },
  locked: { sign: '~', tone: 'warn' },
  added: { sign: '+', tone: 'good' },
  staged: { sign: '~', tone: 'quiet' },
};

export function KepLink({ number }: { number: number | null | undefined }): ReactNode {
  return number ? (
    <a className="link inline-block text-xs leading-6" href={kepUrl(number)} rel="noreferrer">
      KEP-{number}
    </a>
  ) : null;
}

export function GateLink({ name }: { name: string }): ReactNode {
  return (
    <a
      className="mr-1 inline-block leading-6 font-semibold hover:text-accent hover:underline"
      href={pageHref(useLang(), 'gates', { q: name, api: name })}
    >
      <code>{name}</code>
    </a>
  );
}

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

export async function loadGates(upgrade: Upgrade): Promise<ReactElement> {
  return <GateChanges upgrade={upgrade} gates={await load(gatesQuery)} />;
}
