import { existsSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

// The bundle and the sources lie at different depths.
function findRoot(folder: string): string {
  const parent = path.dirname(folder);
  return existsSync(path.join(folder, 'data', 'authored')) || parent === folder ? folder : findRoot(parent);
}

const root = findRoot(path.dirname(fileURLToPath(import.meta.url)));

export function packagePath(...parts: string[]): string {
  return path.join(root, ...parts);
}
