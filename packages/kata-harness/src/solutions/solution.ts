import type { Finding } from "../diagnosis/finding.js";
import { type Answer, UNASKED } from "../games/answer.js";
import type { Question, Spelling } from "../games/spellings.js";
import type { Clock } from "../process/clock.js";
import type { FoundSpelling } from "../search/program.js";

export interface Limits {
  readonly clock: Clock;
  /** Each hang or crash costs a start. After this many, the remaining questions go unasked. */
  readonly deaths: number;
  /** They also go unasked once this holds of the answers so far. */
  readonly isOverdue?: (answers: readonly Answer[]) => boolean;
}

/** What a report says of a solution, so that a reader can see what was checked. */
export interface Identity {
  readonly called: string;
  readonly file?: string;
  readonly language?: string;
  /** Other calls that know bowling, and were not checked. */
  readonly others?: readonly string[];
  /** Files that could have held a solution, and did not load; each with the cause. */
  readonly unloaded?: readonly string[];
}

export interface Solution {
  readonly identity: Identity;
  /** The spellings that it could take, in the order to try them. */
  readonly spellings: readonly Spelling[];
  /** Many questions cost hardly more than one. */
  readonly cheap: boolean;
  /** Starts the solution afresh, and gives an answer for each question. */
  ask(questions: readonly Question[], limits: Limits): Promise<Answer[]>;
  /** The same in a new process, which nothing in memory outlives. A function in our own has none. */
  readonly askAnew?: Solution["ask"];
  /** The spelling that it takes, where it knows better than to try them all. Throws if it cannot run. */
  spellingAmong?(choices: readonly Spelling[], clock: Clock): Promise<FoundSpelling>;
  /** What it is given for a question, if that is not the input as it stands. */
  textOf?(question: Question): string;
  /** Why a mistake may be ours and not the solution's, if it may. */
  doubt?(finding: Finding, clock: Clock): Promise<string | undefined>;
  testFor?(finding: Finding, spelling: Spelling): string | undefined;
}

const HOPELESS = 50;

/** Whether to stop asking: the solution keeps dying, or has yet to give any number. */
export function shouldStop(
  answers: readonly Answer[],
  questions: readonly Question[],
  { deaths, isOverdue }: Limits,
): boolean {
  // A crash is one way to refuse a bad line, and then no number is due.
  const areLegal = !questions.some(({ bad }) => bad);
  const isDeath = ({ kind }: Answer): boolean => kind === "hang" || (kind === "crash" && areLegal);
  if (answers.filter(isDeath).length >= deaths || isOverdue?.(answers)) return true;
  return areLegal && answers.length >= HOPELESS && answers.every(({ kind }) => kind !== "number");
}

export function padUnasked(answers: readonly Answer[], questions: readonly Question[]): Answer[] {
  return questions.map((_, index) => answers[index] ?? UNASKED);
}
