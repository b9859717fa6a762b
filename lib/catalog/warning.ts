import type { Deprecation } from '@/lib/source/source';

/** The facts in the `Warning: 299` header with which a server answers for a deprecated API. */
export function parseDeprecationWarning(header: string): Deprecation | false {
  const since = /is deprecated in v(1\.\d+)\+/.exec(header)?.[1];
  if (!since) return false;
  const [, apiVersion, kind] = /; use (\S+) (\w+)/.exec(header) ?? [];
  return {
    since,
    removal: /unavailable in v(1\.\d+)\+/.exec(header)?.[1],
    replacement: apiVersion && kind ? { apiVersion, kind } : undefined,
  };
}
