import type { ReactNode } from 'react';
import { Problem } from '@/components/ui/ready';

export function PageError({ error }: { error: Error }): ReactNode {
  return <Problem error={error} onRetry={() => location.reload()} />;
}
