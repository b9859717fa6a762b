import { createContext, use } from 'react';
import type { Lang, Wording } from '@/lib/i18n/lang';

export const LangContext = createContext<Lang>('en');

export const useLang = (): Lang => use(LangContext);

export function useText<T>(words: Wording<T>): T {
  return words[useLang()];
}
