import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { load, query } from '@/components/data/client';
import { useText } from '@/components/shell/lang';
import { Empty } from '@/components/ui/notice';
import { Ready } from '@/components/ui/ready';
import type { Upgrade } from '@/lib/compare/upgrade';
import { fieldsText } from '@/lib/i18n/fields';
import { diffFields } from '@/lib/schema/diff-sources';
import { schemaOf } from '@/lib/schema/history';
import { FieldChanges } from './field-changes';
import { fieldDiffKey } from './field-count';
import { fieldsQuery } from './fields-query';

export function UpgradeFields({ from, to }: Pick<Upgrade, 'from' | 'to'>): ReactNode {
  const t = useText(fieldsText);
  const compared = useQuery(
    query(fieldDiffKey(from, to), async () => {
      const data = await load(fieldsQuery);
      return { diff: diffFields(data, from, to), lacking: schemaOf(data, from) ? to : from };
    }),
  );
  return (
    <Ready query={compared}>
      {({ diff, lacking }) => (diff ? <FieldChanges diff={diff} /> : <Empty>{t.unavailable(lacking.name)}</Empty>)}
    </Ready>
  );
}
