import deprecatedKeys from '@/data/authored/deprecated-keys.json';
import { own } from '@/lib/base/collections';
import { compareReleases } from '@/lib/base/release';
import { recordOf } from '@/lib/base/values';
import type { Path } from '@/lib/yaml/locate';
import { addressProblem, addressSeverity } from './addresses';
import type { Reporter } from './finding';
import type { GateRules } from './gates';
import type { Hook } from './shapes';

const FROZEN_REGISTRY = 'k8s.gcr.io/';

export function checkImage(image: unknown, path: Path, report: Reporter): void {
  if (typeof image !== 'string' || !image.startsWith(FROZEN_REGISTRY)) return;
  report(
    { rule: 'image-registry', image, fixed: `registry.k8s.io/${image.slice(FROZEN_REGISTRY.length)}` },
    'warning',
    path,
  );
}

/** The rules that go by field, so that they find a pod's fields in whatever kind holds it. */
export function fieldHooks(
  target: string | null,
  gates: GateRules,
): (typeName: string, field: string) => Hook | undefined {
  const keyRule = (rule: 'annotation-deprecated' | 'node-label-deprecated', all: typeof deprecatedKeys.annotations) => {
    const due = all.filter(({ since }) => compareReleases(since, target ?? since) <= 0);
    return (key: unknown, path: Path, report: Reporter): void => {
      if (typeof key !== 'string' || !key.includes('kubernetes.io/')) return;
      const found = due.find((each) => (each.key.endsWith('/') ? key.startsWith(each.key) : key === each.key));
      if (found) report({ rule, key, release: found.since, instead: found.instead }, 'warning', path);
    };
  };
  const eachKey =
    (check: ReturnType<typeof keyRule>): Hook =>
    (value, path, report) => {
      for (const key in recordOf(value)) check(key, [...path, key], report);
    };
  const addresses =
    (validated: boolean): Hook =>
    (value, path, report) => {
      for (const [i, each] of [value].flat().entries()) {
        const problem = typeof each === 'string' && addressProblem(each);
        if (problem)
          report(problem, addressSeverity(problem, target, validated), Array.isArray(value) ? [...path, i] : path);
      }
    };
  const nodeLabel = keyRule('node-label-deprecated', deprecatedKeys.nodeLabels);
  const address = addresses(true);

  const hooks: Record<string, Record<string, Hook>> = {
    ObjectMeta: { annotations: eachKey(keyRule('annotation-deprecated', deprecatedKeys.annotations)) },
    PodSpec: { nodeSelector: eachKey(nodeLabel), containers: gates.inContainers, initContainers: gates.inContainers },
    Scheduling: { nodeSelector: eachKey(nodeLabel) },
    NodeSelectorRequirement: { key: nodeLabel },
    TopologySelectorLabelRequirement: { key: nodeLabel },
    PodAffinityTerm: { topologyKey: nodeLabel },
    TopologySpreadConstraint: { topologyKey: nodeLabel },
    Container: { image: checkImage },
    EphemeralContainer: { image: checkImage },
    ConfigMap: { data: gates.inConfigMap },
    ServiceSpec: {
      clusterIP: address,
      clusterIPs: address,
      externalIPs: address,
      loadBalancerSourceRanges: address,
      loadBalancerIP: addresses(false),
    },
    EndpointAddress: { ip: address },
    Endpoint: { addresses: address },
    HostAlias: { ip: address },
    PodDNSConfig: { nameservers: address },
    IPBlock: { cidr: address, except: address },
    NodeSpec: { podCIDR: address, podCIDRs: address },
  };
  return (typeName, field) => own(own(hooks, typeName), field);
}
