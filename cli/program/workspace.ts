import type { Command } from 'commander';
import type { SnapshotFlags } from '@/cli/commands/snapshot';
import { addCommand, collect, examples, withKubeconfig } from './options';

/** The commands that add to the workspace. */
export function addWorkspaceCommands(program: Command): void {
  withKubeconfig(addCommand(program, 'snapshot', 'save what clusters serve (default: the current context)'))
    .option('--context <name>', 'a context to save; may be repeated', collect, [])
    .option('--all-contexts', 'save every context of the kubeconfig')
    .addHelpText('after', examples('snapshot --context prod --context staging'))
    .action(async (flags: SnapshotFlags) => (await import('@/cli/commands/snapshot')).runSnapshot(flags));
}
