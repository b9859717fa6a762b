/** Folders of a repository that hold nothing of the user's own. */
export const SKIPPED_FOLDERS = ['.git', 'node_modules', '.kubedelta'];

/** Hidden files and kustomizations lie beside CRDs, and say nothing of APIs. */
export function isBystander(file: string): boolean {
  return /(^|\/)(\.|kustomization\.)/.test(file);
}
