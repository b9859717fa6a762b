import { Option, type Command } from 'commander';
import type { CheckFlags } from '@/cli/commands/check';
import { SOURCE_HELP, addCommand, collect, examples, withKubeconfig, withOutput } from './options';

export function addCheckCommand(program: Command): void {
  const description =
    'hold manifests against a target: files, folders, "-" for stdin, or context:NAME for what a cluster uses';
  withKubeconfig(withOutput(addCommand(program, 'check <paths...>', description), 'sarif', 'github'))
    .requiredOption('--to <source>', 'the target: a release, or a cluster whose CRDs then count')
    .option('--from <source>', 'what runs today, to say whether each fix can be made now')
    .addOption(
      new Option('--fail-on <severity>', 'findings that give exit code 2')
        .choices(['error', 'warning', 'never'])
        .default('error'),
    )
    .option(
      '--ignore <rule[:kind[/namespace][/name]]>',
      'exempt findings; "*" matches anything; may be repeated',
      collect,
      [],
    )
    .option('--helm', "with context:NAME: also read Helm's stored releases, which needs the right to list Secrets")
    .addHelpText('after', SOURCE_HELP)
    .addHelpText(
      'after',
      examples(
        'check deploy/ --to 1.33 --from 1.29',
        'check - --to 1.33 -o sarif < rendered.yaml',
        'check context:prod --to 1.33 --helm',
      ),
    )
    .action(async (paths: string[], flags: CheckFlags) =>
      (await import('@/cli/commands/check')).runCheck(paths, flags),
    );
}
