import { normalizeBasePath } from '@/cli/site/base-path';
import { writeExport } from '@/cli/site/export-folder';
import { dataFiles, pageFiles } from '@/cli/site/site-files';
import { say } from '@/cli/terminal/output';
import { openDataset, type CommonFlags } from './session';
import { siteOptionsOf, type SiteFlags } from './site-flags';

export interface ExportFlags extends CommonFlags, SiteFlags {
  out: string;
  basePath: string;
  includeSnapshots?: boolean;
}

export function runExport(flags: ExportFlags): void {
  const dataset = openDataset(flags);
  const base = normalizeBasePath(flags.basePath);
  const withSnapshots = flags.includeSnapshots ?? false;
  const files = new Map([
    ...pageFiles(base),
    ...dataFiles(dataset, { ...siteOptionsOf(dataset, flags, withSnapshots), live: false, withSnapshots }),
    // GitHub Pages would otherwise leave out `_next/`.
    ['.nojekyll', () => Buffer.alloc(0)],
  ]);
  writeExport(flags.out, files);
  const snapshots = dataset.workspace.list('snapshots', '.json').length;
  if (snapshots && !withSnapshots)
    say(`Left out ${snapshots} of the workspace's snapshots: --include-snapshots publishes them.`);
  process.stdout.write(`Exported ${files.size} files to ${flags.out}. Serve that folder at ${base}/\n`);
}
