import * as z from 'zod/mini';
import { parseRelease } from '@/lib/base/release';

export const versionInfoSchema = z.object({
  gitVersion: z.string(),
  major: z.optional(z.string()),
  minor: z.optional(z.string()),
  emulationMajor: z.optional(z.string()),
  emulationMinor: z.optional(z.string()),
});
export type VersionInfo = z.infer<typeof versionInfoSchema>;

/** The release whose APIs a server serves: the emulated one, where that differs from the binary's. */
export function releaseOfServer(info: VersionInfo): string | null {
  const candidates = [`${info.emulationMajor}.${info.emulationMinor}`, `${info.major}.${info.minor}`, info.gitVersion];
  return candidates.map(parseRelease).find((release) => release && /^1\.\d{1,3}$/.test(release)) ?? null;
}
