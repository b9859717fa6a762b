import type { WorkspaceFile } from '@/cli/workspace/save';

export interface Pulled {
  entry: WorkspaceFile;
  summary: string;
}

export const releaseOfVersion = (version: string): string => version.slice(0, version.lastIndexOf('.'));

export interface PullOptions {
  notes?: string;
  openapi?: string;
  patches?: boolean;
  timeout: number;
}
