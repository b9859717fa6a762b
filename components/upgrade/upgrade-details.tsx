import { Suspense, lazy, type ReactNode } from 'react';
import { CommentsFold } from '@/components/comments/comment-card';
import { useBasics } from '@/components/data/with-basics';
import { useFieldCount } from '@/components/fields/field-count';
import { useGateCount } from '@/components/gates/gate-count';
import { useText } from '@/components/shell/lang';
import { Loading } from '@/components/ui/ready';
import { Fold } from '@/components/ui/section';
import type { Tone } from '@/components/ui/tone';
import { supportText } from '@/lib/i18n/support';
import { upgradeText } from '@/lib/i18n/upgrade';
import { commentsOfRange } from '@/lib/report/comments';
import type { SupportView } from '@/lib/report/support';
import type { LoadedUpgrade } from './upgrade-query';

// Their code and data come when a fold opens.
const UpgradeFields = lazy(async () => ({
  default: (await import('@/components/fields/upgrade-fields')).UpgradeFields,
}));
const UpgradeGates = lazy(async () => ({ default: (await import('@/components/gates/upgrade-gates')).UpgradeGates }));
const Timeline = lazy(async () => ({ default: (await import('@/components/support/timeline')).Timeline }));
const Gains = lazy(async () => ({ default: (await import('@/components/gates/features')).Gains }));
const Plans = lazy(async () => ({ default: (await import('@/components/gates/features')).Plans }));

/** What lies below the resource list, folded. */
export function UpgradeDetails({ upgrade, releases, support }: LoadedUpgrade & { support: SupportView }): ReactNode {
  const [t, calendar] = [useText(upgradeText).folds, useText(supportText)];
  const { site } = useBasics();
  const { from, to } = upgrade;
  const [fieldCount, gateCount] = [useFieldCount(from, to), useGateCount(from, to)];
  const fold = (id: string, title: string, content: ReactNode, count?: number | string, tone?: Tone): ReactNode => (
    <Fold id={id} title={title} count={count} tone={tone} onDemand>
      <Suspense fallback={<Loading />}>{content}</Suspense>
    </Fold>
  );
  return (
    <>
      {fold('fields', t.fields, <UpgradeFields from={from} to={to} />, fieldCount)}
      {from.release && to.release && (
        <>
          {fold('gates', t.gates, <UpgradeGates upgrade={upgrade} />, gateCount, 'warn')}
          {fold('gains', t.gains, <Gains from={from.release} to={to.release} />)}
          {fold('plans', t.plans, <Plans target={to.release} />)}
          {fold('calendar', calendar.title, <Timeline view={support} picked={[from.release, to.release]} />)}
        </>
      )}
      <CommentsFold comments={commentsOfRange(site.comments, releases, upgrade, support.provider)} />
    </>
  );
}
