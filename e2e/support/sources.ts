/** A resource from `apps/v1 deployments Deployment`. */
export function api(text, more = {}) {
  const [apiVersion, resource, kind = resource] = text.split(' ');
  return { apiVersion, resource, kind, ...more };
}

export const cluster = (resources, more = {}) => ({
  name: 'prod',
  type: 'cluster',
  origin: 'live',
  release: '1.30',
  coverage: 'complete',
  gaps: [],
  resources,
  ...more,
});

/** What discovery would show of a stock cluster of a release, without any deprecation. */
export const clusterOf = (source, more = {}) =>
  cluster(
    source.resources
      .filter(({ optIn }) => !optIn)
      .map(({ apiVersion, resource, kind }) => ({ apiVersion, resource, kind })),
    { release: source.release, ...more },
  );

export const snapshotOf = (source) => ({ format: 'kubedelta-snapshot', formatVersion: 1, ...source });

/** The default APIs that 1.22 stopped serving, as the deprecation guide lists them. */
export const REMOVED_IN_1_22 = Object.entries({
  'admissionregistration.k8s.io': 'mutatingwebhookconfigurations validatingwebhookconfigurations',
  'apiextensions.k8s.io': 'customresourcedefinitions',
  'apiregistration.k8s.io': 'apiservices',
  'authentication.k8s.io': 'tokenreviews',
  'authorization.k8s.io':
    'localsubjectaccessreviews selfsubjectaccessreviews selfsubjectrulesreviews subjectaccessreviews',
  'certificates.k8s.io': 'certificatesigningrequests',
  'coordination.k8s.io': 'leases',
  extensions: 'ingresses',
  'networking.k8s.io': 'ingressclasses ingresses',
  'rbac.authorization.k8s.io': 'clusterrolebindings clusterroles rolebindings roles',
  'scheduling.k8s.io': 'priorityclasses',
  'storage.k8s.io': 'csidrivers csinodes storageclasses volumeattachments',
}).flatMap(([group, resources]) => resources.split(' ').map((resource) => `${group}/v1beta1 ${resource}`));

export const DEPRECATED_IN_1_22 = [
  'autoscaling/v2beta1 horizontalpodautoscalers',
  'events.k8s.io/v1beta1 events',
  'node.k8s.io/v1beta1 runtimeclasses',
];
