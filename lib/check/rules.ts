import { findingsText } from '@/lib/i18n/findings';
import type { Rule } from './finding';

/** Every rule's name. The wording table cannot compile without each of them, so it is the list. */
export const RULES = Object.keys(findingsText.en) as Rule[];
