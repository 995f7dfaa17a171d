import { Clock } from "../process/clock.js";
import type { Wishes } from "../search/wishes.js";
import { openPath } from "../solutions/source/open.js";
import { type Reading, readingsOf } from "../solutions/source/readings.js";
import { rulesSuite } from "../suites/rules-suite.js";
import type { Outcome, Plan } from "./outcome.js";
import { provedOutcome } from "./proved.js";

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
    const readings = await readingsOf(opened, plan, clock);
    const [{ solution }] = readings as [Reading];
    if (solution && readings.length === 1) return await provedOutcome(solution, plan);

    const outcomes: (Outcome | undefined)[] = [];
    for (const reading of readings)
      outcomes.push(
        reading.solution && (await provedOutcome(reading.solution, plan).catch(() => undefined)),
      );
    const [first] = outcomes;
    if (first && outcomes.every((each) => each?.ok === first.ok)) return first;
    const verdicts = outcomes.map((each) =>
      each ? (each.ok ? "passes" : "fails") : "cannot be judged",
    );
    throw new Error(
      [
        `${path} holds more than one solution, and nothing says which is meant. Name one:`,
        ...readings.map(({ command }, at) => `  ${command}    # ${verdicts[at]}`),
      ].join("\n"),
    );
  } finally {
    opened.close();
  }
}
