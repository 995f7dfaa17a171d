// Runs the suites on a solution.
import type { Game } from "@tenpin/core";
import { diagnose, type Finding, MOST_FINDINGS } from "../diagnosis/diagnose.js";
import { type Failure, isFailure } from "../diagnosis/shrink.js";
import { type Answer, got } from "../games/answer.js";
import { cellsOf, gameOf } from "../games/cells.js";
import { cannotSpell, type Spelling, spellingNamed } from "../games/spellings.js";
import { Clock } from "../process/clock.js";
import { fitSpelling } from "../search/spelling.js";
import type { Identity, Solution } from "../solutions/solution.js";
import { suitesNamed } from "../suites/suites.js";
import { judge, type Verdict } from "./verdict.js";

export const DEFAULT_TIMEOUT_MS = 5000;
const MOST_HANGS = 3;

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
}

export async function checkSolution(solution: Solution, plan: Plan): Promise<Outcome> {
  const { timeout = DEFAULT_TIMEOUT_MS } = plan;
  const chosen = suitesNamed(plan.suites);
  const choices = allowed(solution, plan.spelling);
  const spelling = await spellingOf(solution, choices, new Clock(timeout));

  // What the suites ask gets a clock of its own, and so full time.
  const clock = new Clock(timeout);
  const suites = [];
  for (const suite of chosen) {
    const cases = suite.cases(spelling);
    const questions = cases.flatMap(({ asks, expected }) =>
      asks.map((cells) => ({ spelling, input: spelling.write(cells), bad: expected === null })),
    );
    const since = performance.now();
    const answers = await solution.ask(questions, { clock, hangs: MOST_HANGS });
    const seconds = (performance.now() - since) / 1000;
    let next = 0;
    const verdicts = cases.map((each) => {
      next += each.asks.length;
      return judge(each, answers.slice(next - each.asks.length, next));
    });
    suites.push({ name: suite.name, verdicts, seconds });
  }

  const verdicts = suites.flatMap((suite) => suite.verdicts);
  const ask = (games: readonly Game[], by = clock) =>
    solution.ask(
      games.map((game) => ({ spelling, input: spelling.write(cellsOf(game)) })),
      { clock: by, hangs: 1 },
    );
  const mistakes = await diagnose(verdicts.flatMap(failuresIn), {
    ask,
    askAlone: async (game) => (await ask([game], new Clock(timeout)))[0] as Answer,
    cheap: solution.cheap,
    scoresAny: verdicts.some(({ status, expected }) => status === "passed" && expected),
  });
  const findings = [...mistakes, ...notRefused(verdicts)].slice(0, MOST_FINDINGS);
  const ok = verdicts.every(({ status }) => status === "passed");
  return { ok, identity: solution.identity, spelling, choices, suites, findings };
}

async function spellingOf(
  solution: Solution,
  choices: readonly Spelling[],
  clock: Clock,
): Promise<Spelling> {
  if (solution.spelling && choices.includes(solution.spelling)) return solution.spelling;
  async function assertRuns(answers: readonly Answer[]): Promise<void> {
    const [answer] = answers;
    if (
      answer &&
      answers.every(({ kind }) => kind === "crash") &&
      (await solution.isBroken?.(clock))
    ) {
      throw new Error(`The program cannot run. Whatever the game, the result is ${got(answer)}`);
    }
  }
  const fit = await fitSpelling(
    choices,
    (questions, limits) => solution.ask(questions, { clock, ...limits }),
    assertRuns,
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
      rule: name,
      cells,
      expected: null,
      answer: result,
    }));
}
