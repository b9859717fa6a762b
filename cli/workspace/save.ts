import { existsSync, readFileSync, rmSync } from 'node:fs';
import { writeAtomically } from '@/cli/files/write';
import type { Workspace } from './workspace';

/** A path in the workspace, and what to write there. */
export type WorkspaceFile = [file: string, content: string];

/** Writes all of the files, or puts back those that it had already written. */
export async function saveAll(workspace: Workspace, entries: readonly WorkspaceFile[]): Promise<void> {
  const written: [path: string, before: Buffer | undefined][] = [];
  try {
    for (const [file, content] of entries) {
      const path = workspace.path(file);
      const before = existsSync(path) ? readBefore(path) : undefined;
      await writeAtomically(path, content);
      written.push([path, before]);
    }
  } catch (error) {
    for (const [path, before] of written.reverse()) {
      if (before) await writeAtomically(path, before);
      else rmSync(path);
    }
    throw error;
  }
}

// What cannot be read cannot be replaced either, and the write says why.
function readBefore(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch {
    return undefined;
  }
}
