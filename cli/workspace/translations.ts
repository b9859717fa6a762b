import { existsSync } from 'node:fs';
import * as z from 'zod/mini';
import { unique } from '@/lib/base/collections';
import { parseLanguageTag, translationSchema, type Translation } from '@/lib/notes/translation';
import { fileFormat } from './format';
import type { WorkspaceFile } from './save';
import type { Workspace } from './workspace';

const format = fileFormat('translations', 1, { translations: z.array(translationSchema) });
const fileOf = (lang: string, release: string): string => `translations/${lang}/${release}.json`;

export function translatedLanguages(workspace: Workspace): string[] {
  const folders = workspace.list('translations', '.json').map((file) => file.split('/')[1] ?? '');
  return unique(folders).filter((folder) => parseLanguageTag(folder) === folder);
}

/** Whoever will write the file again must not take a damaged one for empty, and passes `strict`. */
export function readTranslations(workspace: Workspace, lang: string, release: string, strict = false): Translation[] {
  const file = fileOf(lang, release);
  if (!existsSync(workspace.path(file))) return [];
  return (strict ? workspace.read(file, format.parse) : workspace.readOrSkip(file, format.parse))?.translations ?? [];
}

/** A release's file with `added` in place of any earlier text of the same note and origin. */
export function translationsEntry(
  workspace: Workspace,
  lang: string,
  release: string,
  added: readonly Translation[],
): WorkspaceFile {
  const all = [...readTranslations(workspace, lang, release, true), ...added];
  const translations = [...new Map(all.map((each) => [`${each.pr} ${each.patch} ${each.origin}`, each])).values()];
  return [fileOf(lang, release), format.serialize({ translations: translations.sort((a, b) => a.pr - b.pr) })];
}
