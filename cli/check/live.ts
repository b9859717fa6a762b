import * as z from 'zod/mini';
import { StatusError, type ClusterClient } from '@/cli/cluster/client';
import { apiPath } from '@/cli/cluster/discover';
import { pagesOf } from '@/cli/cluster/pages';
import { inspect } from '@/cli/cluster/read-cluster';
import { groupBy } from '@/lib/base/collections';
import { UserError, errorText } from '@/lib/base/errors';
import { builtIns, isBuiltIn, withCatalogFacts, type Catalog } from '@/lib/catalog/catalog';
import type { Checker } from '@/lib/check/checker';
import { familyOf } from '@/lib/compare/replacement';
import { localize, type Saying } from '@/lib/i18n/lang';
import { liveCheckText } from '@/lib/i18n/live-check';
import { requestedApis } from '@/lib/manifest/metrics';
import { gapName, gapWords } from '@/lib/report/api-words';
import { CONTEXT_PREFIX } from '@/lib/site/site';
import { compareVersionPriority, groupOf } from '@/lib/source/api';
import type { Resource, Source } from '@/lib/source/source';

const METADATA_ONLY = 'application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json';
const pageSchema = z.object({ items: z.nullish(z.array(z.record(z.string(), z.unknown()))) });

/** Rules look inside these. Of any other kind, the metadata is enough. */
const READ_WHOLE = [
  'ClusterRole',
  'CronJob',
  'DaemonSet',
  'Deployment',
  'HorizontalPodAutoscaler',
  'MutatingWebhookConfiguration',
  'NetworkPolicy',
  'Role',
  'Service',
  'StatefulSet',
  'ValidatingWebhookConfiguration',
];

/** Reviews cannot be listed, and events are the control plane's own and gone within the hour. */
const isListable = ({ resource }: Resource): boolean =>
  !/reviews$|^(events|bindings|componentstatuses)$/.test(resource);

interface Listing {
  api: Resource;
  whole: boolean;
  namespace?: string;
  labelSelector?: string;
}

/** Each kind that has ever had another version, or that a rule looks inside, through its best version. */
function plan(catalog: Catalog, cluster: Source, target: Source): { listings: Listing[]; deprecatedOnly: Resource[] } {
  const known = groupBy([...builtIns(catalog), ...target.resources, ...cluster.resources], (each) =>
    familyOf(catalog, each),
  );
  const [listings, deprecatedOnly]: [Listing[], Resource[]] = [[], []];
  for (const [family, versions] of groupBy(cluster.resources.filter(isListable), (each) => familyOf(catalog, each))) {
    const [api] = versions.toSorted(
      (a, b) =>
        Number(Boolean(a.deprecated)) - Number(Boolean(b.deprecated)) ||
        compareVersionPriority(a.apiVersion, b.apiVersion),
    );
    if (!api) continue;
    const whole = isBuiltIn(catalog, api) && READ_WHOLE.includes(api.kind);
    const mayChange =
      known.get(family)?.some((each) => each.apiVersion !== api.apiVersion) ||
      (isBuiltIn(catalog, api) && !api.apiVersion.endsWith('v1'));
    if (api.deprecated) deprecatedOnly.push(api);
    else if (
      whole ||
      (mayChange &&
        (isBuiltIn(catalog, api) || cluster.customKinds?.some(({ group }) => group === groupOf(api.apiVersion))))
    )
      listings.push({ api, whole });
  }
  return { listings, deprecatedOnly };
}

const core = (resource: string, kind: string): Resource => ({ apiVersion: 'v1', resource, kind });

/** Feeds a check with what a cluster really uses. It only reads, and what it may not read is reported as unread. */
export async function addCluster(
  checker: Checker,
  client: ClusterClient,
  context: string,
  catalog: Catalog,
  target: Source,
  helm: boolean,
): Promise<void> {
  const file = CONTEXT_PREFIX + context;
  const unread = (say: Saying<typeof liveCheckText.en>): void =>
    checker.add({ unread: { file, line: 0, reason: localize(liveCheckText, say) } });
  const attempt = (what: string, verb: string, work: () => Promise<void>): Promise<void> =>
    work().catch((error: unknown) => {
      if (!(error instanceof UserError)) throw error;
      unread((t, lang) =>
        error instanceof StatusError && error.status === 403
          ? t.forbidden(verb, what)
          : t.failed(what, errorText(error)[lang]),
      );
    });

  const cluster = withCatalogFacts(await inspect(client, file), catalog);
  for (const gap of cluster.gaps) unread((t, lang) => t.failed(gapName(gap), gapWords(gap, lang)));
  // First, so that nothing that this check requests can show in it.
  await attempt('/metrics', 'get', async () => {
    const { body } = await client.get('/metrics', 'text/plain');
    for (const requested of requestedApis(file, body.toString())) checker.add({ requested: { ...requested, line: 0 } });
  });

  const { listings, deprecatedOnly } = plan(catalog, cluster, target);
  for (const api of deprecatedOnly) checker.addUnlisted(file, api);
  // Static pods and kubeadm's ConfigMaps hold the components' feature gates.
  listings.push({
    api: core('pods', 'Pod'),
    whole: true,
    namespace: 'kube-system',
    labelSelector: 'tier=control-plane',
  });
  listings.push({ api: core('configmaps', 'ConfigMap'), whole: true, namespace: 'kube-system' });
  const labelSelector = 'owner=helm,status!=superseded';
  if (helm)
    listings.push(
      { api: core('secrets', 'Secret'), whole: true, labelSelector },
      { api: core('configmaps', 'ConfigMap'), whole: true, labelSelector },
    );

  for (const { api, whole, namespace, labelSelector: selector } of listings) {
    const { apiVersion, kind, resource } = api;
    const path = `${apiPath(apiVersion)}${namespace ? `/namespaces/${namespace}` : ''}/${encodeURIComponent(resource)}`;
    const request = {
      path,
      limit: whole ? 100 : 500,
      schema: pageSchema,
      accept: whole ? undefined : METADATA_ONLY,
      query: selector ? { labelSelector: selector } : undefined,
    };
    await attempt(
      [resource, groupOf(apiVersion)].filter(Boolean).join('.') + (namespace ? ` (${namespace})` : ''),
      'list',
      async () => {
        for await (const { items } of pagesOf(client, request)) {
          for (const item of items ?? [])
            checker.add({
              object: {
                apiVersion,
                kind,
                value: whole ? item : { metadata: item.metadata },
                file,
                line: 0,
                lineOf: () => 0,
                live: true,
              },
            });
        }
      },
    );
  }
}
