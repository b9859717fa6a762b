import { useBasics } from '@/components/data/with-basics';
import { useLang } from '@/components/shell/lang';
import { useChoice, type Choice } from '@/components/ui/use-choice';

/** The language of notes: `?notesLang=`, or else the page's. */
export function useNotesLang(): Choice<string> & { value: string } {
  const lang = useLang();
  const choice = useChoice('notesLang', useBasics().site.noteLangs);
  return { ...choice, value: choice.value ?? lang };
}
