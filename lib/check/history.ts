import { uniqueBy } from '@/lib/base/collections';
import { dayOf } from '@/lib/base/day';
import { listOf, recordOf, textOf } from '@/lib/base/values';
import { LAST_APPLIED, annotationsOf, metadataOf, type Manifest } from '@/lib/manifest/manifest';
import type { Path } from '@/lib/yaml/locate';
import type { Evidence } from './finding';

/** They upgrade with the cluster, so the versions that they write are nobody's to fix. */
const CONTROL_PLANE =
  /^(kube-(apiserver|controller-manager|scheduler)|kubelet$|api-priority-and-fairness-|clusterrole-aggregation-controller)/;

interface Write {
  apiVersion: string;
  evidence: Evidence;
  path: Path;
}

export interface WriteHistory {
  writes: Write[];
  /** False where the object holds no record of how it was written. */
  known: boolean;
  brokenAnnotation: boolean;
}

/** The versions that a live object was written as. The one that it is read as says nothing: the server converts. */
export function writeHistory(object: Manifest): WriteHistory {
  const managed = listOf(metadataOf(object).managedFields).map(recordOf);
  const writes = managed.flatMap(({ apiVersion, manager, time }, i): Write[] =>
    typeof apiVersion === 'string' && !CONTROL_PLANE.test(textOf(manager))
      ? [
          {
            apiVersion,
            evidence: { type: 'managed-fields', manager: textOf(manager), time: dayOf(textOf(time)) },
            path: ['metadata', 'managedFields', i, 'apiVersion'],
          },
        ]
      : [],
  );
  const annotation = annotationsOf(object)[LAST_APPLIED];
  let brokenAnnotation = false;
  try {
    // A Secret's annotation is its data, so nothing but these two is taken from it.
    const { apiVersion, kind } = recordOf(
      typeof annotation === 'string' && annotation ? JSON.parse(annotation) : undefined,
    );
    // A controller may copy its owner's annotations.
    if (typeof apiVersion === 'string' && kind === object.kind)
      writes.unshift({
        apiVersion,
        evidence: { type: 'last-applied' },
        path: ['metadata', 'annotations', LAST_APPLIED],
      });
  } catch {
    brokenAnnotation = true;
  }
  const keyOf = ({ apiVersion, evidence }: Write): string =>
    `${apiVersion} ${'manager' in evidence && !evidence.manager.startsWith('kubectl') ? evidence.manager : ''}`;
  return { writes: uniqueBy(writes, keyOf), known: writes.length + managed.length > 0, brokenAnnotation };
}
