import { statSync } from 'node:fs';
import { errorAt, userError } from '@/lib/base/errors';
import { parseJson } from '@/lib/base/parse';
import { parseRelease } from '@/lib/base/release';
import { findRelease, requireRelease, withCatalogFacts } from '@/lib/catalog/catalog';
import { inputText } from '@/lib/i18n/input';
import { CONTEXT_PREFIX } from '@/lib/site/site';
import { parseSnapshot } from '@/lib/source/snapshot';
import type { Source } from '@/lib/source/source';
import { readText } from '@/cli/files/read';
import { readSnapshot } from '@/cli/workspace/snapshots';
import type { Dataset } from './dataset';

export interface ClusterFlags {
  kubeconfig?: string;
  timeout: number;
}

async function readContext(name: string, flags: ClusterFlags): Promise<Source> {
  const [{ loadKubeconfig }, { readCluster }] = await Promise.all([
    import('@/cli/cluster/kubeconfig'),
    import('@/cli/cluster/read-cluster'),
  ]);
  return readCluster(loadKubeconfig(flags.kubeconfig), name, {
    timeoutSeconds: flags.timeout,
    terminal: Boolean(process.stdin.isTTY),
  });
}

function readFile(file: string): Source {
  const text = readText(file);
  try {
    return parseSnapshot(parseJson(text));
  } catch (error) {
    throw errorAt(file, error);
  }
}

async function find(dataset: Dataset, text: string, flags: ClusterFlags): Promise<Source> {
  if (text.startsWith(CONTEXT_PREFIX))
    return { ...(await readContext(text.slice(CONTEXT_PREFIX.length), flags)), name: text };
  // A snapshot may be called `1.27-prod`, but none takes the place of `1.27` itself.
  const named = findRelease(dataset.catalog(), text) ?? readSnapshot(dataset.workspace, text);
  if (named) return named;
  const stats = statSync(text, { throwIfNoEntry: false });
  if (text === '-' || (stats && !stats.isDirectory())) return readFile(text);
  if (parseRelease(text)) return requireRelease(dataset.catalog(), text);
  throw userError(inputText, (t) => t.unknownSourceOrFile(text));
}

/** A SOURCE on the command line: a release, `context:NAME`, a snapshot's name or a file. */
export async function resolveSource(dataset: Dataset, text: string, flags: ClusterFlags): Promise<Source> {
  return withCatalogFacts(await find(dataset, text, flags), dataset.catalog());
}
