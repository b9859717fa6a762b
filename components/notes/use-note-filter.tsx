import { parseAsBoolean, useQueryStates } from 'nuqs';
import { useMemo, type ReactNode } from 'react';
import { useBasics } from '@/components/data/with-basics';
import { useText } from '@/components/shell/lang';
import { Checkbox } from '@/components/ui/controls';
import { useChoice } from '@/components/ui/use-choice';
import { own } from '@/lib/base/collections';
import { notesText } from '@/lib/i18n/notes';
import { notesPageText } from '@/lib/i18n/notes-page';
import { AUDIENCES, IMPACTS, sigLabel } from '@/lib/notes/labels';
import type { Note } from '@/lib/notes/note';
import { filterNotes, type NoteFilter } from '@/lib/notes/select';
import { Facet } from './note-filters';

const flagParsers = { urgent: parseAsBoolean.withDefault(false), patches: parseAsBoolean.withDefault(false) };

export interface NoteFilterState {
  filter: NoteFilter;
  patches: boolean;
  clear: () => void;
  notices: ReactNode;
  /** The controls, with counts among `notes`. */
  controls: (notes: readonly Note[], hasPatches: boolean) => ReactNode;
}

/** The notes page's filters other than the search, kept in the URL. */
export function useNoteFilter(): NoteFilterState {
  const [t, page] = [useText(notesText), useText(notesPageText)];
  const { site } = useBasics();
  const [sig, kind] = [useChoice('sig', site.sigs), useChoice('kind', site.kinds)];
  const [impact, audience] = [useChoice('impact', IMPACTS), useChoice('audience', AUDIENCES)];
  const [{ urgent, patches }, setFlags] = useQueryStates(flagParsers);
  const filter = useMemo(
    () => ({ sig: sig.value, kind: kind.value, impact: impact.value, audience: audience.value, urgent }),
    [sig.value, kind.value, impact.value, audience.value, urgent],
  );
  const choices = [sig, kind, impact, audience];

  function controls(notes: readonly Note[], hasPatches: boolean): ReactNode {
    const without = (key: keyof NoteFilter): Note[] => filterNotes(notes, { ...filter, [key]: null });
    return (
      <>
        <Facet label={page.sig} choice={sig} notes={without('sig')} valuesOf={(note) => note.sigs} nameOf={sigLabel} />
        <Facet
          label={page.kind}
          choice={kind}
          notes={without('kind')}
          valuesOf={(note) => note.kinds}
          nameOf={(each) => own(t.kinds, each) ?? each}
        />
        <Facet
          label={page.impact}
          choice={impact}
          notes={without('impact')}
          valuesOf={(note) => [note.impact]}
          nameOf={(each) => t.impacts[each]}
        />
        <Facet
          label={page.audience}
          choice={audience}
          notes={without('audience')}
          valuesOf={(note) => note.audience}
          nameOf={(each) => t.audiences[each]}
        />
        <Checkbox label={t.urgent} checked={urgent} onChange={(on) => void setFlags({ urgent: on })} />
        {hasPatches && (
          <Checkbox label={page.patches} checked={patches} onChange={(on) => void setFlags({ patches: on })} />
        )}
      </>
    );
  }

  return {
    filter,
    patches,
    controls,
    notices: choices.map(({ notice }) => notice),
    clear() {
      for (const choice of choices) choice.onChange(null);
      void setFlags({ urgent: false });
    },
  };
}
