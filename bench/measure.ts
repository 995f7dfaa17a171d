import { Bench } from "tinybench";

export interface Comparison {
  readonly work: string;
  readonly beside: string;
  readonly ratio: number;
  readonly target: string;
  readonly unit?: string;
}

/** The median time of each task. They take turns, so that a change of load falls on all alike. */
export function race<Name extends string>(rounds: number, tasks: Record<Name, () => unknown>) {
  const bench = new Bench({ iterations: 1, time: 0, warmup: false, throws: true });
  const times = new Map<string, number[]>();
  for (const [name, task] of Object.entries<() => unknown>(tasks)) {
    bench.add(name, task, { async: false });
    times.set(name, []);
  }
  for (let round = 0; round < rounds; round++) {
    for (const { name, result } of bench.runSync()) {
      if (result.state === "completed") times.get(name)?.push(result.latency.mean);
    }
    bench.reset();
  }
  const median = (all: number[]) => all.toSorted((a, b) => a - b)[all.length >> 1];
  return Object.fromEntries([...times].map(([name, all]) => [name, median(all)])) as Record<
    Name,
    number
  >;
}
