import type { Comment } from '@/lib/comments/comment';
import { parseComment } from '@/lib/comments/parse';
import type { Workspace } from './workspace';

export function readComments(workspace: Workspace): Comment[] {
  return workspace
    .list('comments', '.md')
    .filter((file) => !/\/README\.md$/i.test(file))
    .flatMap((file) => workspace.readOrSkip(file, (text) => parseComment(file, text)) ?? []);
}
