import { compareReleases } from '@/lib/base/release';
import type { Problem, Severity } from './finding';

const WARNED_FROM = '1.27';
/** `StrictIPCIDRValidation` is on by default from here. */
const REFUSED_FROM = '1.36';

type AddressProblem = Extract<Problem, { rule: 'ip-address' }>;

function canonicalV6(address: string): string | undefined {
  if (!/^[\da-f:.]+$/i.test(address) || !URL.canParse(`http://[${address}]`)) return undefined;
  return new URL(`http://[${address}]`).hostname.slice(1, -1);
}

function networkV4(octets: readonly number[], bits: number): number[] {
  return octets.map((octet, i) => octet & (0xff00 >> Math.max(0, Math.min(8, bits - 8 * i))));
}

function networkV6(canonical: string, bits: number): string | undefined {
  const [head = [], tail = []] = canonical.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return canonicalV6(
    groups
      .map((group, i) => (parseInt(group, 16) & (0xffff0000 >>> Math.max(0, Math.min(16, bits - 16 * i)))).toString(16))
      .join(':'),
  );
}

/** What is wrong with how an IP address or a CIDR is written. One that is no address at all is the server's to refuse. */
export function addressProblem(value: string): AddressProblem | undefined {
  const [address = '', prefix] = value.trim().split('/');
  if (prefix !== undefined && !/^\d+$/.test(prefix)) return undefined;
  const suffix = prefix === undefined ? '' : `/${Number(prefix)}`;
  const problem = (why: AddressProblem['why'], fixed: string): AddressProblem => ({
    rule: 'ip-address',
    why,
    value,
    fixed: fixed + suffix,
    release: why === 'non-canonical' ? WARNED_FROM : REFUSED_FROM,
  });

  if (/^\d+(\.\d+){3}$/.test(address)) {
    const octets = address.split('.').map(Number);
    const network = networkV4(octets, Number(prefix ?? 32)).join('.');
    if (octets.some((octet) => octet > 255)) return undefined;
    if (octets.join('.') + suffix !== value.trim()) return problem('leading-zeros', network);
    return network === address ? undefined : problem('host-bits', network);
  }
  const canonical = canonicalV6(address);
  const [, high, low] = /^::ffff:([\da-f]+):([\da-f]+)$/.exec(canonical ?? '') ?? [];
  if (high && low) {
    const octets = [high, low].flatMap((group) => [parseInt(group, 16) >> 8, parseInt(group, 16) & 255]);
    return {
      ...problem('mapped', ''),
      fixed: octets.join('.') + (prefix === undefined ? '' : `/${Number(prefix) - 96}`),
    };
  }
  const network = canonical && networkV6(canonical, Number(prefix ?? 128));
  if (!network || network === address) return undefined;
  return problem(network === canonical ? 'non-canonical' : 'host-bits', network);
}

/** `validated` is false for a field that the server only ever warns of. */
export function addressSeverity({ why }: AddressProblem, target: string | null, validated: boolean): Severity {
  if (!target) return 'warning';
  if (validated && why !== 'non-canonical' && compareReleases(target, REFUSED_FROM) >= 0) return 'error';
  return compareReleases(target, WARNED_FROM) >= 0 ? 'warning' : 'info';
}
