// Runs the suites on a solution.
import type { Game } from "@tenpin/core";
import { diagnose, MOST_FINDINGS } from "../diagnosis/diagnose.js";
import type { Finding } from "../diagnosis/finding.js";
import { IN_TIME } from "../diagnosis/rules.js";
import { type Failure, isFailure } from "../diagnosis/shrink.js";
import { type Answer, isFatal } from "../games/answer.js";
import { type Cell, cellsOf, gameOf } from "../games/cells.js";
import { heightOf } from "../games/ladder.js";
import { asText, cannotSpell, type Spelling, spellingNamed } from "../games/spellings.js";
import { Clock } from "../process/clock.js";
import { fitSpelling } from "../search/spelling.js";
import type { Identity, Limits, Solution } from "../solutions/solution.js";
import type { Case } from "../suites/case.js";
import { suitesNamed } from "../suites/suites.js";
import { judge, type Verdict } from "./verdict.js";

export const DEFAULT_TIMEOUT_MS = 5000;
/** In a whole check. But each suite is run as far as its first. */
const MOST_DEATHS = 3;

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
  readonly suites: readonly {
    readonly name: string;
    readonly verdicts: Verdict[];
    readonly seconds: number;
  }[];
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
  const hasHung = verdictsIn(outcome).some(({ result }) => result.kind === "hang");
  const isProved = outcome.findings.some(
    ({ rule, answer }) => answer.kind === "hang" && rule !== IN_TIME,
  );
  return hasHung && !isProved ? checkOnce(solution, plan, clock.patient()) : outcome;
}

export function verdictsIn({ suites }: Pick<Outcome, "suites">): Verdict[] {
  return suites.flatMap(({ verdicts }) => verdicts);
}

async function checkOnce(solution: Solution, plan: Plan, clock: Clock): Promise<Outcome> {
  const chosen = suitesNamed(plan.suites);
  const choices = allowed(solution, plan.spelling);
  const spelling = await spellingOf(solution, choices, clock);

  const suites = [];
  let deaths = MOST_DEATHS;
  for (const { name, cases } of chosen) {
    const since = performance.now();
    const verdicts = await runCases(cases(spelling), solution, spelling, { clock, deaths });
    suites.push({ name, verdicts, seconds: (performance.now() - since) / 1000 });
    const died = verdicts.filter(({ status, result }) => status === "failed" && isFatal(result));
    deaths = Math.max(1, deaths - died.length);
  }

  const verdicts = verdictsIn({ suites });
  const ask = (games: readonly Game[], by = clock): Promise<Answer[]> =>
    solution.ask(
      games.map((game) => ({ spelling, input: spelling.write(cellsOf(game)) })),
      { clock: by, deaths: 1 },
    );
  const mistakes = await diagnose(verdicts.flatMap(failuresIn), {
    ask,
    askAlone: async (game) => (await ask([game], clock.patient()))[0] as Answer,
    cheap: solution.cheap,
  });
  const tested = mistakes.map((finding) => {
    const test = solution.testFor?.(finding, spelling);
    return { ...finding, ...(test && { test }) };
  });
  const { identity, textOf = ({ input }) => asText(input) } = solution;
  return {
    ...{ identity, spelling, choices, suites },
    ok: verdicts.every(({ status }) => status === "passed"),
    findings: [...tested, ...notRefused(verdicts)].slice(0, MOST_FINDINGS),
    textOf: (cells) => textOf({ spelling, input: spelling.write(cells) }),
  };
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

async function spellingOf(
  solution: Solution,
  choices: readonly Spelling[],
  clock: Clock,
): Promise<Spelling> {
  if (solution.spellingAmong) return solution.spellingAmong(choices, clock);
  const fit = await fitSpelling(choices, (questions, limits) =>
    solution.ask(questions, { clock, ...limits }),
  );
  return fit.spelling;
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

/** The first bad line of each kind that got through. */
function notRefused(verdicts: readonly Verdict[]): Finding[] {
  return verdicts
    .filter(({ expected, status }) => expected === null && status === "failed")
    .filter(({ name }, index, all) => all[index - 1]?.name !== name)
    .map(({ name, asks: [cells = []], result }) => ({
      rule: { name, title: name },
      cells,
      expected: null,
      answer: result,
    }));
}
