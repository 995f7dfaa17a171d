import type { Finding } from "../diagnosis/diagnose.js";
import { type Answer, UNASKED } from "../games/answer.js";
import type { Question, Spelling } from "../games/spellings.js";
import type { Clock } from "../process/clock.js";

export interface Limits {
  readonly clock: Clock;
  /** After this many hangs, the remaining questions go unasked. */
  readonly hangs: number;
  /** No question may leave anything behind for the next, where that costs little. */
  readonly alone?: boolean;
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
  /** The one that it does take, if that is known already. */
  readonly spelling?: Spelling;
  /** Many questions cost hardly more than one. */
  readonly cheap: boolean;
  /** Starts the solution afresh, and gives an answer for each question. */
  ask(questions: readonly Question[], limits: Limits): Promise<Answer[]>;
  /** For a program that has only ever crashed: whether it cannot run at all. */
  isBroken?(clock: Clock): Promise<boolean>;
  /** Why a mistake may be ours and not the solution's, if it may. */
  doubt?(finding: Finding, clock: Clock): Promise<string | undefined>;
}

const HOPELESS = 50;

/** Whether to stop asking: the solution keeps hanging, or has yet to give any number. */
export function shouldStop(answers: readonly Answer[], { hangs }: Limits): boolean {
  if (answers.filter(({ kind }) => kind === "hang").length >= hangs) return true;
  return answers.length >= HOPELESS && answers.every(({ kind }) => kind !== "number");
}

export function padUnasked(answers: readonly Answer[], questions: readonly Question[]): Answer[] {
  return questions.map((_, index) => answers[index] ?? UNASKED);
}
