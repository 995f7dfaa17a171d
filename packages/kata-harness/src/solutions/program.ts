// What the two ways of running a program have in common: games go in as text, and come out as text.
import { stripVTControlCharacters } from "node:util";
import { type Answer, got, isFatal, UNASKED } from "../games/answer.js";
import { asText, type Question, type Spelling } from "../games/spellings.js";
import { spellingByElimination } from "../search/elimination.js";
import { Hearing, type Reader } from "../search/hearing.js";
import { type Ask, fitSpelling } from "../search/spelling.js";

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

/** The ways in which a program can be given games, while its spelling is sought. */
interface Ways extends Omit<Reader, "lineFor"> {
  readonly ask: Ask;
  /** How it crashes if it is given no game, where it can be given none. */
  crashOnNothing?(): Promise<string | undefined>;
}

/** Throws if the program cannot run. */
export async function spellingOf(choices: readonly Spelling[], ways: Ways): Promise<Spelling> {
  const hearing = new Hearing({ ...ways, lineFor });
  const found = await spellingByElimination(choices, hearing);
  if (found) return found;

  function assertRuns(isSignOfLife: (answer: Answer) => boolean): void {
    const answers = [...hearing.known.values()].filter(({ kind }) => kind !== "unasked");
    if (answers[0] && !answers.some(isSignOfLife))
      throw new Error(
        `The program cannot run. Whatever the game, the result is ${got(answers[0])}`,
      );
  }
  const onNothing = await ways.crashOnNothing?.();
  assertRuns((answer) => answer.kind !== "crash" || answer.text !== onNothing);
  const fit = await fitSpelling(choices, remembering(ways.ask, hearing.known));
  if (onNothing || !ways.crashOnNothing) assertRuns(({ kind }) => kind !== "crash");
  return fit.spelling;
}

/** Spellings write many games alike, and a line that has been answered is not given again. */
function remembering(ask: Ask, known: Map<string, Answer>): Ask {
  const answerTo = (question: Question): Answer => known.get(lineFor(question)) ?? UNASKED;
  return async (questions, limits) => {
    const death = questions.filter((each) => isFatal(answerTo(each)))[limits.deaths - 1];
    const fresh = questions
      .slice(0, death && questions.indexOf(death))
      .filter((each) => answerTo(each).kind === "unasked");
    const answers = await ask(fresh, limits);
    for (const [at, each] of fresh.entries()) known.set(lineFor(each), answers[at] as Answer);
    return questions.map((each) => answers[fresh.indexOf(each)] ?? answerTo(each));
  };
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
