import type { Benchmark } from './figure';
import { fleetFolder } from './fleet';
import { runCli } from './product';

export const fleetCli: Benchmark = async (defer) => {
  const args = ['clusters', '--to', '1.35'];
  const small = await runCli(await fleetFolder(defer, 20), args);
  const large = await runCli(await fleetFolder(defer, 200), args);
  return [
    { name: '"clusters" on 200 × 1,500: time', value: large.ms, unit: 'ms' },
    { name: '"clusters" on 200 × 1,500: peak memory', value: large.megabytes, unit: 'MB' },
    { name: 'time, 200 clusters over 20', value: large.ms / small.ms, unit: '×', limit: 10 },
    { name: 'memory, 200 clusters over 20', value: large.megabytes / small.megabytes, unit: '×', limit: 10 },
  ];
};
