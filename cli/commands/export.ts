import { normalizeBasePath } from '@/cli/site/base-path';
import { writeExport } from '@/cli/site/export-folder';
import { markdownFiles } from '@/cli/site/markdown-files';
import { dataFiles, pageFiles, type SiteFiles } from '@/cli/site/site-files';
import { say } from '@/cli/terminal/output';
import { openDataset, today, type CommonFlags } from './session';
import { siteOptionsOf, type SiteFlags } from './site-flags';

export interface ExportFlags extends CommonFlags, SiteFlags {
  out: string;
  basePath: string;
  includeSnapshots?: boolean;
  markdown?: boolean;
}

export function runExport(flags: ExportFlags): void {
  const dataset = openDataset(flags);
  const base = normalizeBasePath(flags.basePath);
  const withSnapshots = flags.includeSnapshots ?? false;
  const options = { ...siteOptionsOf(dataset, flags, withSnapshots), live: false, withSnapshots };
  const files: SiteFiles = flags.markdown
    ? markdownFiles(dataset, options, flags.lang, today())
    : // Without `.nojekyll`, GitHub Pages would leave out `_next/`.
      new Map([...pageFiles(base), ...dataFiles(dataset, options), ['.nojekyll', () => Buffer.alloc(0)]]);
  writeExport(flags.out, files);
  const snapshots = dataset.workspace.list('snapshots', '.json').length;
  if (snapshots && !withSnapshots)
    say(`Left out ${snapshots} of the workspace's snapshots: --include-snapshots publishes them.`);
  const next = flags.markdown
    ? 'Start at index.md.'
    : `Serve that folder at ${base}/ and link to ${base}/${flags.lang}/`;
  process.stdout.write(`Exported ${files.size} files to ${flags.out}. ${next}\n`);
}
