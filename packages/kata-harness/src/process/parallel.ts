import { availableParallelism } from "node:os";

export function hasSpareCore(): boolean {
  return availableParallelism() > 1;
}

/** Does some work for each item, on as many at once as there are cores. The results keep their order. */
export async function inParallel<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const queue = items.entries();
  async function worker(): Promise<void> {
    for (const [index, item] of queue) results[index] = await work(item);
  }
  await Promise.all(Array.from({ length: availableParallelism() }, worker));
  return results;
}
