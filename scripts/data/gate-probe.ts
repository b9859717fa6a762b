import { spawnSync } from 'node:child_process';
import { apiServer, toolPath } from '@/scripts/servers/tools';

/** The gates among `settings` that a real kube-apiserver does not know. With `--version` it checks them and starts nothing. */
export function refusedGates(release: string, settings: ReadonlyMap<string, boolean>): Set<string> {
  const refused = new Set<string>();
  // It names only the first that it stumbles on.
  for (let before = -1; refused.size > before;) {
    before = refused.size;
    const flag = [...settings]
      .filter(([name]) => !refused.has(name))
      .map(([name, on]) => `${name}=${on}`)
      .join();
    const { stderr, stdout } = spawnSync(toolPath(apiServer(release)), [`--feature-gates=${flag}`, '--version'], {
      encoding: 'utf8',
    });
    for (const [, name = ''] of (stderr + stdout).matchAll(/unrecognized feature gate: (\w+)/g)) refused.add(name);
  }
  return refused;
}
