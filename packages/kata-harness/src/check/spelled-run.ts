// Settles on a spelling, and runs the suites in it.
import { cannotSpell, type Spelling, spellingNamed } from "../games/spellings.js";
import type { Clock } from "../process/clock.js";
import type { FoundSpelling } from "../search/program.js";
import { fitSpelling } from "../search/spelling.js";
import type { Solution } from "../solutions/solution.js";
import { suitesNamed } from "../suites/suites.js";
import { havePassed, runSuites, type SuiteRun } from "./run-suites.js";

export interface Plan {
  readonly suites?: readonly string[] | undefined;
  readonly spelling?: string | undefined;
  readonly timeout?: number;
}

export interface SpelledRun {
  readonly spelling: Spelling;
  /** The spellings that it was chosen from. */
  readonly choices: readonly Spelling[];
  /** Those of them that the search has not ruled out. */
  readonly survivors: readonly Spelling[];
  /** It is a program that fails, and reads none of them well, so its notation may be another. */
  readonly mayBeForeign?: boolean;
  readonly suites: readonly SuiteRun[];
}

/** The likeliest spelling is enough for a solution to pass in, but not to fail in. */
export async function runInItsSpelling(
  solution: Solution,
  plan: Plan,
  clock: Clock,
): Promise<SpelledRun> {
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
  if (!found.finish || havePassed(run.suites)) return run;
  const { survivors, readsStrike, best: spelling = run.spelling } = await found.finish();
  const suites = spelling === run.spelling ? run.suites : await runIn(spelling);
  const mayBeForeign = choices.length > 1 && !readsStrike && !havePassed(suites);
  return { choices, survivors, spelling, suites, mayBeForeign };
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
