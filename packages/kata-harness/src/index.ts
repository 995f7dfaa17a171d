import { checkSolution } from "./check/outcome.js";
import type { Report } from "./check/report.js";
import { toReport } from "./reporters/json.js";
import { functionSolution } from "./solutions/function.js";

export type { Report };

/**
 * What to check.
 * @example check(score, { suites: ["rules", "validation"], spelling: "pins" })
 */
export interface CheckOptions {
  /** The default is `kata` and `rules`. */
  readonly suites?: readonly ("kata" | "rules" | "validation")[];
  /** The name of a spelling. The default is to find out which one the scorer takes. */
  readonly spelling?: string;
}

/**
 * Checks a function from a game to its total. It is called in this process, with no time limit.
 * @example test("scores every game", async () => expect((await check(score)).failures).toEqual([]))
 */
export async function check<Input = string>(
  scorer: (game: Input) => unknown,
  options: CheckOptions = {},
): Promise<Report> {
  if (typeof scorer !== "function")
    throw new TypeError("check needs a function that scores a game.");
  const called = `${scorer.name || "scorer"}(game)`;
  return toReport(await checkSolution(functionSolution(scorer, called), options));
}
