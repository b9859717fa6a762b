import { useDeferredValue, useMemo, type ReactNode } from 'react';
import { useText } from '@/components/shell/lang';
import { Checkbox } from '@/components/ui/controls';
import { own } from '@/lib/base/collections';
import { notesText } from '@/lib/i18n/notes';
import { notesPageText } from '@/lib/i18n/notes-page';
import { sigLabel } from '@/lib/notes/labels';
import type { Note } from '@/lib/notes/note';
import { countFacets } from '@/lib/notes/select';
import { Facet } from './note-filters';
import type { NoteFilterState } from './use-note-filter';

export function NoteFacets({
  state,
  notes,
  hasPatches,
}: {
  state: NoteFilterState;
  notes: readonly Note[];
  hasPatches: boolean;
}): ReactNode {
  const [t, page] = [useText(notesText), useText(notesPageText)];
  // The counts are inside closed menus, so they may follow the results.
  const [counted, filter] = [useDeferredValue(notes), useDeferredValue(state.filter)];
  const counts = useMemo(() => countFacets(counted, filter), [counted, filter]);
  return (
    <>
      <Facet label={page.sig} choice={state.sig} counts={counts.sig} nameOf={sigLabel} />
      <Facet label={page.kind} choice={state.kind} counts={counts.kind} nameOf={(each) => own(t.kinds, each) ?? each} />
      <Facet label={page.impact} choice={state.impact} counts={counts.impact} nameOf={(each) => t.impacts[each]} />
      <Facet
        label={page.audience}
        choice={state.audience}
        counts={counts.audience}
        nameOf={(each) => t.audiences[each]}
      />
      <Checkbox
        label={t.urgent}
        checked={Boolean(state.filter.urgent)}
        onChange={(urgent) => state.setFlags({ urgent })}
      />
      {hasPatches && (
        <Checkbox label={page.patches} checked={state.patches} onChange={(patches) => state.setFlags({ patches })} />
      )}
    </>
  );
}
