export interface Figure {
  name: string;
  value: number;
  unit: string;
  /** The most that the value may be. Without one, the figure only gives context. */
  limit?: number;
}

/** `defer` takes what must be stopped or removed afterwards, even if the benchmark fails. */
export type Defer = (cleanUp: () => unknown) => void;
export type Benchmark = (defer: Defer) => Promise<Figure[]>;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

export async function repeat<T>(times: number, work: () => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  while (results.length < times) results.push(await work());
  return results;
}

export async function milliseconds(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
