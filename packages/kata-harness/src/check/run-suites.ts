// Runs the suites on a solution, and stops early if it keeps dying.
import { type Answer, isFatal, isHang } from "../games/answer.js";
import { heightOf } from "../games/ladder.js";
import type { Spelling } from "../games/spellings.js";
import type { Clock } from "../process/clock.js";
import type { Limits, Solution } from "../solutions/solution.js";
import type { Case } from "../suites/case.js";
import type { Suite } from "../suites/suites.js";
import { judge, type Verdict } from "./verdict.js";

/** In a whole check. But each suite is run as far as its first. */
const MOST_DEATHS = 3;

export interface SuiteRun {
  readonly name: string;
  readonly verdicts: Verdict[];
  readonly seconds: number;
}

/** Where each game costs a start, a solution that has hung is given none after the `deadline`. */
export async function runSuites(
  suites: readonly Suite[],
  solution: Solution,
  spelling: Spelling,
  { clock, deadline }: { clock: Clock; deadline: number },
): Promise<SuiteRun[]> {
  const runs: SuiteRun[] = [];
  let deaths = MOST_DEATHS;
  const isOverdue = (answers: readonly Answer[]): boolean =>
    !solution.cheap && performance.now() > deadline && (answers.some(isHang) || hasHung(runs));

  for (const { name, cases } of suites) {
    const since = performance.now();
    const limits = { clock, deaths, isOverdue };
    const verdicts = await runCases(cases(spelling), solution, spelling, limits);
    runs.push({ name, verdicts, seconds: (performance.now() - since) / 1000 });
    const died = verdicts.filter(({ status, result }) => status === "failed" && isFatal(result));
    deaths = Math.max(1, deaths - died.length);
  }
  return runs;
}

export function havePassed(runs: readonly SuiteRun[]): boolean {
  return runs.every(({ verdicts }) => verdicts.every(({ status }) => status === "passed"));
}

export function hasHung(runs: readonly SuiteRun[]): boolean {
  return runs.some(({ verdicts }) => verdicts.some(({ answers }) => answers.some(isHang)));
}

/** Games are asked from the foot of the ladder, so that none is skipped for the deaths of a harder one. */
async function runCases(
  cases: readonly Case[],
  solution: Solution,
  spelling: Spelling,
  limits: Limits,
): Promise<Verdict[]> {
  const games = cases
    .flatMap(({ asks, expected }) =>
      asks.map((cells) => ({ cells, bad: expected === null, height: heightOf(cells) })),
    )
    .sort((a, b) => a.height - b.height);
  const answers = await solution.ask(
    games.map(({ cells, ...rest }) => ({ spelling, input: spelling.write(cells), ...rest })),
    limits,
  );
  const answerTo = new Map(games.map(({ cells }, at) => [cells, answers[at] as Answer]));
  return cases.map((each) =>
    judge(
      each,
      each.asks.map((cells) => answerTo.get(cells) as Answer),
    ),
  );
}
