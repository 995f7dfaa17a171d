import { Clock } from "../process/clock.js";
import type { Wishes } from "../search/wishes.js";
import { openPath } from "../solutions/source/open.js";
import { atItsStart } from "../solutions/source/path-words.js";
import { type Reading, readingsOf } from "../solutions/source/readings.js";
import { rulesSuite } from "../suites/rules-suite.js";
import { withoutHaste } from "./haste.js";
import { checkSolution, type Outcome } from "./outcome.js";
import { provedOutcome } from "./proved.js";
import type { Plan } from "./spelled-run.js";

/** One of several paths: what its check found, or why there could be none. */
export type Row = { readonly path: string } & (
  | { readonly outcome: Outcome }
  | { readonly error: string }
);

/** Checks the solution in a source file, or in a folder. If it can be read in several ways, they must agree. */
export async function checkPath(
  path: string,
  plan: Plan & Wishes & { timeout: number },
): Promise<Outcome> {
  const clock = new Clock(plan.timeout);
  // The games are made ready while the driver starts.
  setImmediate(rulesSuite);
  const opened = await openPath(path, clock);
  try {
    return await withoutHaste(clock, async (by) =>
      agreedOutcome(await readingsOf(opened, plan, by), path, plan, by),
    );
  } finally {
    opened.close();
  }
}

async function agreedOutcome(
  readings: readonly Reading[],
  path: string,
  plan: Plan,
  clock: Clock,
): Promise<Outcome> {
  const mains = readings.filter(({ isReserve }) => !isReserve);
  const outcomes = new Map<Reading, Outcome | undefined>();
  for (const reading of mains) {
    const outcome = reading.solution && provedOutcome(reading.solution, plan, clock);
    outcomes.set(reading, await (mains.length > 1 ? outcome?.catch(() => undefined) : outcome));
  }
  const [first] = outcomes.values();
  for (const reading of first?.ok === false ? readings.filter(({ isReserve }) => isReserve) : [])
    outcomes.set(reading, reading.solution && (await checkSolution(reading.solution, plan, clock)));

  if (first && [...outcomes.values()].every((each) => each?.ok === first.ok)) return first;
  const verdictOf = (outcome: Outcome | undefined): string =>
    outcome ? (outcome.ok ? "passes" : "fails") : "cannot be judged";
  throw new Error(
    [
      `${atItsStart(path)} holds more than one solution, and nothing says which is meant. Name one:`,
      ...Array.from(
        outcomes,
        ([{ command }, outcome]) => `  ${command}    # ${verdictOf(outcome)}`,
      ),
    ].join("\n"),
  );
}
