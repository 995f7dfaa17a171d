import { availableParallelism } from "node:os";
import type { Outcome } from "../check/outcome.js";
import type { Row } from "../check/path.js";
import { showProgress } from "./progress.js";

/** Checks paths on all cores. One that cannot be checked costs only its own row. */
export async function checkEach(
  paths: readonly string[],
  check: (path: string) => Promise<Outcome>,
): Promise<Row[]> {
  const rows: Row[] = [];
  const queue = paths.entries();
  let done = 0;
  async function work(): Promise<void> {
    for (const [index, path] of queue) {
      showProgress(`Checked ${done} of ${paths.length}`);
      rows[index] = await check(path).then(
        (outcome) => ({ path, outcome }),
        ({ message }: Error) => ({ path, error: message }),
      );
      showProgress(`Checked ${++done} of ${paths.length}`);
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return rows;
}
