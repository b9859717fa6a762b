/** Makes case and full-width letters, as a Japanese keyboard types them, count for nothing. */
export function foldText(text: string): string {
  return text.normalize('NFKC').toLowerCase();
}

export function searchTerms(search: string): string[] {
  return foldText(search).split(/\s+/).filter(Boolean);
}
