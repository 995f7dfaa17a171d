import { isInMarks } from "../games/spellings.js";
import { Clock } from "../process/clock.js";
import { openProject } from "../solutions/project.js";
import { rulesSuite } from "../suites/rules-suite.js";
import type { Wishes } from "./calls/wishes.js";
import { foreignLine } from "./notation.js";
import { checkSolution, type Outcome, type Plan } from "./outcome.js";
import { sourceSolution } from "./source.js";

/** One of several paths: what its check found, or why there could be none. */
export type Row = { readonly path: string } & (
  | { readonly outcome: Outcome }
  | { readonly error: string }
);

/** Checks the solution in a source file, or in a folder. */
export async function checkPath(
  path: string,
  plan: Plan & Wishes & { timeout: number },
): Promise<Outcome> {
  const clock = new Clock(plan.timeout);
  // The games are made ready while the driver starts.
  setImmediate(rulesSuite);
  const project = await openProject(path, clock);
  try {
    const outcome = await checkSolution(
      await sourceSolution(path, project, plan, clock),
      plan,
      clock,
    );
    const { spelling, choices, findings, identity } = outcome;
    const isGuess = choices.length > 1 && spelling.type === "text" && isInMarks(spelling);
    const line =
      isGuess && findings.some(({ expected }) => expected !== null) && foreignLine(project.tests);
    if (!line) return outcome;
    throw new Error(
      `${identity.file} in ${path} seems to have a notation of its own, so it was not judged. Its tests write ${line}, and it fails in the nearest spelling. --spelling ${spelling.name} holds it to that.`,
    );
  } finally {
    project.close();
  }
}
