// Checks a solution: its spelling, the suites, and what its failures come to.
import type { Game } from "@tenpin/core";
import { diagnose, MOST_FINDINGS } from "../diagnosis/diagnose.js";
import { type Finding, firstOfEachRule } from "../diagnosis/finding.js";
import { IN_TIME } from "../diagnosis/rules.js";
import { type Failure, isFailure } from "../diagnosis/shrink.js";
import { type Answer, isHang } from "../games/answer.js";
import { type Cell, cellsOf, gameOf } from "../games/cells.js";
import { heightOf, RUNGS } from "../games/ladder.js";
import { asText, questionOf } from "../games/spellings.js";
import { Clock } from "../process/clock.js";
import { hasSpareCore } from "../process/parallel.js";
import type { Identity, Solution } from "../solutions/solution.js";
import { notRefused } from "./not-refused.js";
import { hasHung, havePassed } from "./run-suites.js";
import { type Plan, runInItsSpelling, type SpelledRun } from "./spelled-run.js";
import type { Verdict } from "./verdict.js";

export const DEFAULT_TIMEOUT_MS = 5000;

/** All that a check found out. Each reporter shows what it needs of it. */
export interface Outcome extends SpelledRun {
  readonly ok: boolean;
  readonly identity: Identity;
  readonly findings: readonly Finding[];
  /** Some game has run out of time on the clock for proof. It may not be among the findings. */
  readonly provesHang: boolean;
  /** A game, just as the solution gets it. */
  textOf(cells: readonly Cell[]): string;
}

/**
 * A clock may allow less than the full time, which could cut off a game that is only slow. So
 * unless a game that ran out of time also does so with all of it, the check is made again.
 */
export async function checkSolution(
  solution: Solution,
  plan: Plan,
  clock = new Clock(plan.timeout ?? DEFAULT_TIMEOUT_MS),
): Promise<Outcome> {
  const outcome = await checkOnce(solution, plan, clock);
  const isUnproved = hasHung(outcome.suites) && !outcome.provesHang;
  return isUnproved ? checkOnce(solution, plan, clock.patient()) : outcome;
}

/** It cannot even add up open frames, so it may have been given its games in the wrong way. */
export function failsFromTheStart({ findings: [first] }: Outcome): boolean {
  return first !== undefined && first.expected !== null && isAllOpen(first.cells);
}

function isAllOpen(cells: readonly Cell[]): boolean {
  return heightOf(cells) < RUNGS.indexOf("spare");
}

export function verdictsIn({ suites }: Pick<Outcome, "suites">): Verdict[] {
  return suites.flatMap(({ verdicts }) => verdicts);
}

async function checkOnce(solution: Solution, plan: Plan, clock: Clock): Promise<Outcome> {
  const run = await runInItsSpelling(solution, plan, clock);
  const { spelling, suites } = run;
  const verdicts = verdictsIn({ suites });
  const put = (ask: Solution["ask"], games: readonly Game[], by = clock): Promise<Answer[]> =>
    ask(
      games.map((game) => questionOf(spelling, cellsOf(game))),
      { clock: by, deaths: 1 },
    );
  const getsAnyRight = verdicts.some(({ status }) => status === "passed");
  const failures = verdicts.flatMap(failuresIn);
  // The search's first time-out will be tried again in any case, and a spare core need not wait for the proof.
  if (failures.some(({ game }) => isAllOpen(cellsOf(game))) && hasSpareCore())
    clock.retries.first?.().catch(() => {});
  const { ask, askAnew } = solution;
  const mistakes = await diagnose(failures, {
    ask: (games) => put(ask, games),
    askAnew: askAnew && ((games) => put(askAnew, games)),
    askInFull: (games) => put(askAnew ?? ask, games, clock.forProof(getsAnyRight)),
    cheap: solution.cheap,
  });
  const refusals = await notRefused(verdicts, mistakes, async (cells) => {
    const line = { ...questionOf(spelling, cells), bad: true };
    return (await solution.ask([line], { clock: clock.patient(), deaths: 1 }))[0] as Answer;
  });
  const tested = firstOfEachRule(mistakes).map((finding) => {
    const test = solution.testFor?.(finding, spelling);
    return { ...finding, ...(test && { test }) };
  });
  const { identity, textOf = ({ input }) => asText(input) } = solution;
  return {
    ...run,
    identity,
    ok: havePassed(suites),
    findings: [...tested, ...refusals].slice(0, MOST_FINDINGS),
    provesHang: [...mistakes, ...refusals].some(
      ({ rule, answer }) => isHang(answer) && rule !== IN_TIME,
    ),
    textOf: (cells) => textOf(questionOf(spelling, cells)),
  };
}

function failuresIn({ asks, expected, answers, status }: Verdict): Failure[] {
  if (status !== "failed" || expected === null) return [];
  return asks
    .map((cells, index) => ({ game: gameOf(cells), answer: answers[index] as Answer }))
    .filter(isFailure);
}
