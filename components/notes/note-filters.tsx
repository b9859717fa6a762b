import type { ReactNode } from 'react';
import { useBasics } from '@/components/data/with-basics';
import { useLang, useText } from '@/components/shell/lang';
import { Select } from '@/components/ui/controls';
import type { Choice } from '@/components/ui/use-choice';
import { notesPageText } from '@/lib/i18n/notes-page';
import { useNotesLang } from './use-notes-lang';

export interface FacetProps<T extends string> {
  label: string;
  choice: Choice<T>;
  counts: readonly (readonly [T, number])[];
  nameOf: (value: T) => string;
}

export function Facet<T extends string>({ label, choice, counts, nameOf }: FacetProps<T>): ReactNode {
  const options = new Map(counts);
  if (choice.value && !options.has(choice.value)) options.set(choice.value, 0);
  return (
    <Select label={label} {...choice} options={[...options].map(([value, n]) => [value, `${nameOf(value)} (${n})`])} />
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
