import type { ReactNode } from 'react';
import { useBasics } from '@/components/data/with-basics';
import { useLang, useText } from '@/components/shell/lang';
import { Select } from '@/components/ui/controls';
import type { Choice } from '@/components/ui/use-choice';
import { notesPageText } from '@/lib/i18n/notes-page';
import type { Note } from '@/lib/notes/note';
import { countBy } from '@/lib/notes/select';
import { useNotesLang } from './use-notes-lang';

export interface FacetProps<T extends string> {
  label: string;
  choice: Choice<T>;
  /** The notes that the other filters leave, so that each count is what choosing it would show. */
  notes: readonly Note[];
  valuesOf: (note: Note) => readonly (T | null)[];
  nameOf: (value: T) => string;
}

export function Facet<T extends string>({ label, choice, notes, valuesOf, nameOf }: FacetProps<T>): ReactNode {
  const counts = new Map(countBy(notes, valuesOf));
  if (choice.value && !counts.has(choice.value)) counts.set(choice.value, 0);
  return (
    <Select label={label} {...choice} options={[...counts].map(([value, n]) => [value, `${nameOf(value)} (${n})`])} />
  );
}

export function NotesLangSelect(): ReactNode {
  const [lang, t] = [useLang(), useText(notesPageText)];
  const { site } = useBasics();
  const { value, onChange } = useNotesLang();
  const names = new Intl.DisplayNames(lang, { type: 'language' });
  return (
    <Select
      label={t.language}
      none={false}
      value={value}
      onChange={(next) => onChange(next === lang ? null : next)}
      options={site.noteLangs.map((each) => [each, names.of(each) ?? each])}
    />
  );
}
