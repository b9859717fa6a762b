import type { Source } from '@/lib/source/source';
import { withCluster, type ClientOptions } from './client';
import { discover } from './discover';
import type { Kubeconfig } from './kubeconfig';

/** Everything that a snapshot holds of one context. */
export function readCluster(config: Kubeconfig, context: string, options: ClientOptions): Promise<Source> {
  return withCluster(config, context, options, (client) => discover(client, context));
}
