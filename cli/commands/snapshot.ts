import pLimit from 'p-limit';
import { unique } from '@/lib/base/collections';
import { errorText, userError } from '@/lib/base/errors';
import { clusterText } from '@/lib/i18n/cluster';
import { loadKubeconfig } from '@/cli/cluster/kubeconfig';
import { readCluster } from '@/cli/cluster/read-cluster';
import type { ClusterFlags } from '@/cli/data/resolve-source';
import { EXIT, say } from '@/cli/terminal/output';
import { saveSnapshot } from '@/cli/workspace/snapshots';
import { openDataset, type CommonFlags } from './session';

export interface SnapshotFlags extends CommonFlags, ClusterFlags {
  context: string[];
  allContexts?: boolean;
}

export async function runSnapshot(flags: SnapshotFlags): Promise<void> {
  const { workspace } = openDataset(flags);
  const config = loadKubeconfig(flags.kubeconfig);
  const named = unique(flags.allContexts ? config.contexts.keys() : flags.context);
  const contexts = named.length ? named : config.currentContext ? [config.currentContext] : [];
  if (contexts.length === 0) throw userError(clusterText, (t) => t.noCurrentContext);
  const saved = await pLimit(8).map(contexts, async (context) => {
    try {
      say(
        await saveSnapshot(
          workspace,
          await readCluster(config, context, { timeoutSeconds: flags.timeout, terminal: false }),
        ),
      );
      return true;
    } catch (error) {
      say(`error: ${errorText(error)[flags.lang]}`);
      return false;
    }
  });
  if (saved.includes(false)) process.exitCode = saved.includes(true) ? EXIT.incomplete : EXIT.failed;
}
