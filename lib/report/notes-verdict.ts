import type { Upgrade } from '@/lib/compare/upgrade';
import type { VerdictCounts } from '@/lib/i18n/upgrade';
import type { ReleaseNotes } from '@/lib/notes/note';
import { countBreaking, targetOf } from '@/lib/notes/select';

/** The notes' part in the verdict, whatever the filter. */
export function notesVerdict(
  { from, to, downgrade }: Upgrade,
  releases: readonly ReleaseNotes[],
  managed?: boolean,
): Pick<VerdictCounts, 'breaking' | 'unlabelled'> | undefined {
  if (downgrade) return undefined;
  const undated = [from, to].some(({ type, release }) => type === 'cluster' && !release);
  return {
    breaking: countBreaking(
      releases.flatMap(({ notes }) => notes),
      targetOf(releases),
      managed,
    ),
    unlabelled: undated || releases.some(({ notes }) => notes.every((note) => !note.impact)),
  };
}
