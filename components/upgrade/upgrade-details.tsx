import { Suspense, lazy, type ReactNode } from 'react';
import { CommentsFold } from '@/components/comments/comment-card';
import { useBasics } from '@/components/data/with-basics';
import { useFieldCount } from '@/components/fields/field-count';
import { GatesFold } from '@/components/gates/gates-fold';
import { useText } from '@/components/shell/lang';
import { Loading } from '@/components/ui/ready';
import { Fold } from '@/components/ui/section';
import { supportText } from '@/lib/i18n/support';
import { upgradeText } from '@/lib/i18n/upgrade';
import { commentsOfRange } from '@/lib/report/comments';
import type { SupportView } from '@/lib/report/support';
import type { LoadedUpgrade } from './upgrade-query';

// Their code and data come when a fold opens.
const UpgradeFields = lazy(() => import('@/components/fields/upgrade-fields'));
const Timeline = lazy(() => import('@/components/support/timeline'));
const Gains = lazy(async () => ({ default: (await import('@/components/gates/features')).Gains }));
const Plans = lazy(async () => ({ default: (await import('@/components/gates/features')).Plans }));

/** What lies below the resource list, folded. */
export function UpgradeDetails({ upgrade, releases, support }: LoadedUpgrade & { support: SupportView }): ReactNode {
  const [t, calendar] = [useText(upgradeText).folds, useText(supportText)];
  const { site } = useBasics();
  const { from, to } = upgrade;
  const fieldCount = useFieldCount(from, to);
  const fold = (id: string, title: string, content: ReactNode, count?: number): ReactNode => (
    <Fold id={id} title={title} count={count} onDemand>
      <Suspense fallback={<Loading />}>{content}</Suspense>
    </Fold>
  );
  return (
    <>
      {fold('fields', t.fields, <UpgradeFields from={from} to={to} />, fieldCount)}
      {from.release && to.release && (
        <>
          <GatesFold upgrade={upgrade} />
          {fold('gains', t.gains, <Gains from={from.release} to={to.release} />)}
          {fold('plans', t.plans, <Plans target={to.release} />)}
          {fold('calendar', calendar.title, <Timeline view={support} picked={[from.release, to.release]} />)}
        </>
      )}
      <CommentsFold comments={commentsOfRange(site.comments, releases, upgrade, support.provider)} />
    </>
  );
}
