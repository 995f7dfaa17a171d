// What the two ways of running a program have in common: games go in as text, and come out as text.
import { stripVTControlCharacters } from "node:util";
import { type Answer, got, isFatal, UNASKED } from "../games/answer.js";
import { asText, type Question, type Spelling } from "../games/spellings.js";
import type { Clock } from "../process/clock.js";
import { type Ask, fitSpelling } from "../search/spelling.js";
import type { Solution } from "./solution.js";

export interface Program {
  readonly argv: readonly string[];
  /** The folder to run it in, if not ours. */
  readonly cwd?: string | undefined;
}

const NUMBER = /(?:(?<![\w-])-)?\d+(?:\.\d+)?/g;

/** A list goes to a program as JSON, but pin counts in the usual way: with spaces between. */
export function lineFor({ spelling, input }: Question): string {
  return spelling.type === "[int]" ? [...input].join(" ") : asText(input);
}

/** `isBroken` is asked of a program that has only ever crashed: whether it cannot run at all. */
export async function spellingByTrial(
  choices: readonly Spelling[],
  ask: Solution["ask"],
  clock: Clock,
  isBroken: () => Promise<boolean>,
): Promise<Spelling> {
  async function assertRuns(answers: readonly Answer[]): Promise<void> {
    const [first] = answers;
    if (first && answers.every(({ kind }) => kind === "crash") && (await isBroken()))
      throw cannotRun(first);
  }
  const fit = await fitSpelling(choices, remembering(ask, clock), assertRuns);
  return fit.spelling;
}

/** Spellings write many games alike, and a line that has been answered is not given again. */
function remembering(ask: Solution["ask"], clock: Clock): Ask {
  const known = new Map<string, Answer>();
  const answerTo = (question: Question): Answer => known.get(lineFor(question)) ?? UNASKED;
  return async (questions, limits) => {
    const death = questions.filter((each) => isFatal(answerTo(each)))[limits.deaths - 1];
    const fresh = questions
      .slice(0, death && questions.indexOf(death))
      .filter((each) => answerTo(each).kind === "unasked");
    const answers = await ask(fresh, { clock, ...limits });
    for (const [at, each] of fresh.entries()) known.set(lineFor(each), answers[at] as Answer);
    return questions.map((each) => answers[fresh.indexOf(each)] ?? answerTo(each));
  };
}

export function cannotRun(answer: Answer): Error {
  return new Error(`The program cannot run. Whatever the game, the result is ${got(answer)}`);
}

export function plainText(output: string): string {
  return stripVTControlCharacters(output).trim();
}

export function lastNumberIn(output: string): Answer {
  const number = plainText(output).match(NUMBER)?.at(-1);
  return number === undefined ? noNumber(output) : { kind: "number", value: Number(number) };
}

export function noNumber(output: string): Answer {
  return { kind: "other", text: output.trim() || "no output" };
}

/** A command as someone would type it. */
export function commandLine(argv: readonly string[]): string {
  return argv.map((word) => (/^[^\s"']+$/.test(word) ? word : JSON.stringify(word))).join(" ");
}
