import { rmSync } from 'node:fs';
import path from 'node:path';
import { Command } from 'commander';
import { writeAtomically } from '@/cli/files/write';
import { captureAll } from './capture';
import { GENERATED, generate } from './generate';
import { Upstream } from './upstream';

await new Command('npm run build:data --')
  .description('Measures every real API server, derives the other releases, and rewrites data/generated.')
  .argument('<upstream>', "the folder of upstream's files")
  .option('--reuse-captures', 'start only the servers that have no capture in the cache')
  .action(async (folder: string, { reuseCaptures = false }: { reuseCaptures?: boolean }) => {
    const upstream = new Upstream(folder);
    const files = generate(upstream, await captureAll(reuseCaptures));
    rmSync(GENERATED, { recursive: true, force: true });
    for (const [file, content] of files) await writeAtomically(path.join(GENERATED, file), content);
    console.log(`Wrote ${files.size} files to ${GENERATED}.`);
  })
  .parseAsync();
