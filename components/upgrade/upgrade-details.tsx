import { Suspense, lazy, type ReactNode } from 'react';
import { CommentsFold } from '@/components/comments/comment-card';
import { useBasics } from '@/components/data/with-basics';
import { useFieldCount } from '@/components/fields/field-count';
import { UpgradeGates } from '@/components/gates/upgrade-gates';
import { useText } from '@/components/shell/lang';
import { Empty } from '@/components/ui/notice';
import { Loading } from '@/components/ui/ready';
import { Fold } from '@/components/ui/section';
import { hasGateData } from '@/lib/gates/gates';
import { fieldsText } from '@/lib/i18n/fields';
import { gatesText } from '@/lib/i18n/gates';
import { supportText } from '@/lib/i18n/support';
import { commentsOfRange } from '@/lib/report/comments';
import type { SupportView } from '@/lib/report/support';
import type { LoadedUpgrade } from './upgrade-query';

// Their code and data come when a fold opens.
const UpgradeFields = lazy(() => import('@/components/fields/upgrade-fields'));
const Timeline = lazy(() => import('@/components/support/timeline'));
const Gains = lazy(async () => ({ default: (await import('@/components/gates/features')).Gains }));
const Plans = lazy(async () => ({ default: (await import('@/components/gates/features')).Plans }));

/** What lies below the resource list, folded. */
export function UpgradeDetails({
  upgrade,
  releases,
  gates,
  support,
}: LoadedUpgrade & { support: SupportView }): ReactNode {
  const [fields, t, calendar] = [useText(fieldsText), useText(gatesText), useText(supportText)];
  const { site } = useBasics();
  const { from, to } = upgrade;
  const fieldCount = useFieldCount(from, to);
  const fold = (id: string, title: string, content: ReactNode, count?: number): ReactNode => (
    <Fold id={id} title={title} count={count}>
      <Suspense fallback={<Loading />}>{content}</Suspense>
    </Fold>
  );
  return (
    <>
      {fold('fields', fields.title, <UpgradeFields from={from} to={to} />, fieldCount)}
      {from.release && to.release && (
        <>
          <UpgradeGates upgrade={upgrade} gates={gates} />
          {fold(
            'gains',
            t.gains,
            hasGateData(gates, to.release) ? (
              <Gains gates={gates} from={from.release} to={to.release} />
            ) : (
              <Empty>{t.unavailable(to.name)}</Empty>
            ),
          )}
          {fold('plans', t.plans, <Plans target={to.release} />)}
          {fold('calendar', calendar.title, <Timeline view={support} picked={[from.release, to.release]} />)}
        </>
      )}
      <CommentsFold comments={commentsOfRange(site.comments, releases, upgrade, support.provider)} />
    </>
  );
}
