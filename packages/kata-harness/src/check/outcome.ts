import type { Game } from "@tenpin/core";
import { diagnose, MOST_MISTAKES } from "../diagnosis/diagnose.js";
import { type Failure, isFailure } from "../diagnosis/shrink.js";
import type { Answer } from "../games/answer.js";
import { gameOf, racksOf } from "../games/racks.js";
import { type Input, type Spelling, spellingNamed } from "../games/spellings.js";
import { Clock } from "../process/clock.js";
import type { Solution } from "../solutions/solution.js";
import { suitesNamed } from "../suites/suites.js";
import { findSpelling } from "./spelling.js";
import { judge, type Verdict } from "./verdict.js";

export const DEFAULT_TIMEOUT_MS = 5000;
const MOST_HANGS = 3;

export interface RunOptions {
  readonly suites?: readonly string[] | undefined;
  readonly spelling?: string | undefined;
  readonly timeout?: number;
}

export interface Finding {
  readonly rule: string;
  readonly input: Input;
  readonly answer: Answer;
  /** Absent for a line that should have been refused. */
  readonly game?: Game;
}

/** All that a run found out. Each reporter shows what it needs of it. */
export interface Outcome {
  readonly ok: boolean;
  readonly spelling: Spelling;
  readonly suites: readonly { readonly name: string; readonly verdicts: Verdict[] }[];
  readonly findings: Finding[];
}

export async function run(solution: Solution, options: RunOptions): Promise<Outcome> {
  const { timeout = DEFAULT_TIMEOUT_MS } = options;
  const chosen = suitesNamed(options.suites);
  const spelling = await findSpelling(
    solution,
    allowed(solution, options.spelling),
    new Clock(timeout),
  );

  const clock = new Clock(timeout);
  const suites = [];
  const failures: Failure[] = [];
  for (const { name, cases: casesFor } of chosen) {
    const cases = casesFor(spelling);
    const questions = cases.flatMap(({ asks, expected }) =>
      asks.map((racks) => ({ spelling, input: spelling.write(racks), bad: expected === null })),
    );
    const answers = await solution.ask(questions, { clock, hangs: MOST_HANGS });
    const verdicts = cases.map((item) => judge(item, answers.splice(0, item.asks.length)));
    suites.push({ name, verdicts });
    failures.push(...verdicts.flatMap(failuresIn));
  }

  const write = (game: Game) => spelling.write(racksOf(game));
  const ask = (games: Game[]) =>
    solution.ask(
      games.map((game) => ({ spelling, input: write(game) })),
      { clock, hangs: 1 },
    );
  const mistakes = await diagnose(failures, ask, solution.cheap);
  const verdicts = suites.flatMap((suite) => suite.verdicts);
  const findings = [
    ...mistakes.map((mistake) => ({ ...mistake, input: write(mistake.game) })),
    ...notRefused(verdicts, spelling),
  ].slice(0, MOST_MISTAKES);
  return { ok: verdicts.every(({ status }) => status === "passed"), spelling, suites, findings };
}

function allowed({ spellings }: Solution, name: string | undefined): readonly Spelling[] {
  if (name === undefined) return spellings;
  if (spellings.includes(spellingNamed(name))) return [spellingNamed(name)];
  const names = spellings.map((spelling) => spelling.name).join(", ");
  throw new Error(`This solution cannot be given games as "${name}". It can take ${names}.`);
}

function failuresIn({ item, answers, status }: Verdict): Failure[] {
  if (status !== "failed" || item.expected === null) return [];
  return item.asks
    .map((racks, index) => ({ game: gameOf(racks), answer: answers[index] as Answer }))
    .filter(isFailure);
}

/** The first bad line of each kind that got through. */
function notRefused(verdicts: readonly Verdict[], spelling: Spelling): Finding[] {
  return verdicts
    .filter(({ item, status }) => item.expected === null && status === "failed")
    .filter(({ item }, index, all) => all[index - 1]?.item.name !== item.name)
    .map(({ item, result }) => ({
      rule: item.name,
      input: spelling.write(item.asks[0] ?? []),
      answer: result,
    }));
}
