// Checks a solution: its spelling, the suites, and what its failures come to.
import type { Game } from "@tenpin/core";
import { diagnose, MOST_FINDINGS } from "../diagnosis/diagnose.js";
import type { Finding } from "../diagnosis/finding.js";
import { IN_TIME } from "../diagnosis/rules.js";
import { type Failure, isFailure } from "../diagnosis/shrink.js";
import { type Answer, isHang } from "../games/answer.js";
import { type Cell, cellsOf, gameOf } from "../games/cells.js";
import { heightOf, RUNGS } from "../games/ladder.js";
import {
  asText,
  cannotSpell,
  questionOf,
  type Spelling,
  spellingNamed,
} from "../games/spellings.js";
import { Clock } from "../process/clock.js";
import type { FoundSpelling } from "../search/program.js";
import { fitSpelling } from "../search/spelling.js";
import type { Identity, Solution } from "../solutions/solution.js";
import { suitesNamed } from "../suites/suites.js";
import { notRefused } from "./not-refused.js";
import { hasHung, runSuites, type SuiteRun } from "./run-suites.js";
import type { Verdict } from "./verdict.js";

export const DEFAULT_TIMEOUT_MS = 5000;

export interface Plan {
  readonly suites?: readonly string[] | undefined;
  readonly spelling?: string | undefined;
  readonly timeout?: number;
}

/** All that a check found out. Each reporter shows what it needs of it. */
export interface Outcome {
  readonly ok: boolean;
  readonly identity: Identity;
  readonly spelling: Spelling;
  /** The spellings that it was chosen from. */
  readonly choices: readonly Spelling[];
  /** Those of them that the search has not ruled out. */
  readonly survivors: readonly Spelling[];
  readonly suites: readonly SuiteRun[];
  readonly findings: readonly Finding[];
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
  const isUnproved = hasHung(outcome.suites) && !provesHang(outcome);
  return isUnproved ? checkOnce(solution, plan, clock.patient()) : outcome;
}

/** Some game has run out of time when it was alone, and had all of it. */
export function provesHang({ findings }: Outcome): boolean {
  return findings.some(({ rule, answer }) => isHang(answer) && rule !== IN_TIME);
}

/** It cannot even add up open frames, so it may have been given its games in the wrong way. */
export function failsFromTheStart({ findings: [first] }: Outcome): boolean {
  if (!first || first.expected === null) return false;
  return heightOf(first.cells) < RUNGS.indexOf("spare");
}

export function verdictsIn({ suites }: Pick<Outcome, "suites">): Verdict[] {
  return suites.flatMap(({ verdicts }) => verdicts);
}

async function checkOnce(solution: Solution, plan: Plan, clock: Clock): Promise<Outcome> {
  const run = await runInItsSpelling(solution, plan, clock);
  const { spelling, suites } = run;
  const verdicts = verdictsIn({ suites });
  const ask = (games: readonly Game[], by = clock): Promise<Answer[]> =>
    solution.ask(
      games.map((game) => questionOf(spelling, cellsOf(game))),
      { clock: by, deaths: 1 },
    );
  const mistakes = await diagnose(verdicts.flatMap(failuresIn), {
    ask,
    askAlone: async (game) => (await ask([game], clock.patient()))[0] as Answer,
    cheap: solution.cheap,
  });
  const refusals = await notRefused(verdicts, mistakes, async (cells) => {
    const line = { ...questionOf(spelling, cells), bad: true };
    return (await solution.ask([line], { clock: clock.patient(), deaths: 1 }))[0] as Answer;
  });
  const tested = mistakes.map((finding) => {
    const test = solution.testFor?.(finding, spelling);
    return { ...finding, ...(test && { test }) };
  });
  const { identity, textOf = ({ input }) => asText(input) } = solution;
  return {
    ...run,
    identity,
    ok: havePassed(suites),
    findings: [...tested, ...refusals].slice(0, MOST_FINDINGS),
    textOf: (cells) => textOf(questionOf(spelling, cells)),
  };
}

/** The likeliest spelling is enough for a solution to pass in, but not to fail in. */
async function runInItsSpelling(
  solution: Solution,
  plan: Plan,
  clock: Clock,
): Promise<Pick<Outcome, "choices" | "survivors" | "spelling" | "suites">> {
  // An endless loop is to be told within three time-outs, and to shrink and prove its game may take two.
  const deadline = performance.now() + clock.full;
  const chosen = suitesNamed(plan.suites);
  const choices = allowed(solution, plan.spelling);
  const runIn = (spelling: Spelling): Promise<SuiteRun[]> =>
    runSuites(chosen, solution, spelling, { clock, deadline });

  const found = await spellingOf(solution, choices, clock);
  const run = {
    choices,
    survivors: choices,
    spelling: found.spelling,
    suites: await runIn(found.spelling),
  };
  if (!found.survivors || havePassed(run.suites)) return run;
  const survivors = await found.survivors();
  const [spelling = run.spelling] = survivors;
  const suites = spelling === run.spelling ? run.suites : await runIn(spelling);
  return { choices, survivors, spelling, suites };
}

function havePassed(suites: readonly SuiteRun[]): boolean {
  return verdictsIn({ suites }).every(({ status }) => status === "passed");
}

async function spellingOf(
  solution: Solution,
  choices: readonly Spelling[],
  clock: Clock,
): Promise<FoundSpelling> {
  if (solution.spellingAmong) return solution.spellingAmong(choices, clock);
  const fit = await fitSpelling(choices, (questions, limits) =>
    solution.ask(questions, { clock, ...limits }),
  );
  return { spelling: fit.spelling };
}

function allowed({ spellings }: Solution, name: string | undefined): readonly Spelling[] {
  if (name === undefined) return spellings;
  if (spellings.includes(spellingNamed(name))) return [spellingNamed(name)];
  throw cannotSpell(name, spellings);
}

function failuresIn({ asks, expected, answers, status }: Verdict): Failure[] {
  if (status !== "failed" || expected === null) return [];
  return asks
    .map((cells, index) => ({ game: gameOf(cells), answer: answers[index] as Answer }))
    .filter(isFailure);
}
