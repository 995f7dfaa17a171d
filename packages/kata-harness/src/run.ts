import type { Game } from "@tenpin/core";
import { diagnose, MOST_MISTAKES } from "./diagnose.js";
import { cellsOf, gameOf } from "./games.js";
import { findSpelling } from "./probe.js";
import { isMiss, type Miss } from "./shrink.js";
import type { Answer } from "./solutions/answer.js";
import { Clock } from "./solutions/clock.js";
import type { Solution } from "./solutions/solution.js";
import { type Input, type Spelling, spellingNamed } from "./spellings.js";
import { suitesNamed } from "./suites/suites.js";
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
  const misses: Miss[] = [];
  for (const { name, trials: trialsFor } of chosen) {
    const trials = trialsFor(spelling);
    const questions = trials.flatMap(({ asks, expected }) =>
      asks.map((cells) => ({ spelling, input: spelling.write(cells), bad: expected === null })),
    );
    const answers = await solution.ask(questions, { clock, hangs: MOST_HANGS });
    const verdicts = trials.map((trial) => judge(trial, answers.splice(0, trial.asks.length)));
    suites.push({ name, verdicts });
    misses.push(...verdicts.flatMap(missesIn));
  }

  const write = (game: Game) => spelling.write(cellsOf(game));
  const ask = (games: Game[]) =>
    solution.ask(
      games.map((game) => ({ spelling, input: write(game) })),
      { clock, hangs: 1 },
    );
  const mistakes = await diagnose(misses, ask, solution.cheap);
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

function missesIn({ trial, answers, status }: Verdict): Miss[] {
  if (status !== "failed" || trial.expected === null) return [];
  return trial.asks
    .map((cells, index) => ({ game: gameOf(cells), answer: answers[index] as Answer }))
    .filter(isMiss);
}

/** The first bad line of each kind that got through. */
function notRefused(verdicts: readonly Verdict[], spelling: Spelling): Finding[] {
  return verdicts
    .filter(({ trial, status }) => trial.expected === null && status === "failed")
    .filter(({ trial }, index, all) => all[index - 1]?.trial.name !== trial.name)
    .map(({ trial, result }) => ({
      rule: trial.name,
      input: spelling.write(trial.asks[0] ?? []),
      answer: result,
    }));
}
