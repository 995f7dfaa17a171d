// Which spelling does a program take?
import { type Answer, got, isHang } from "../games/answer.js";
import type { Spelling } from "../games/spellings.js";
import { Elimination, type Remainder } from "./elimination.js";
import { Hearing, type Reader } from "./hearing.js";
import { EXAMPLES, OPEN, PERFECT } from "./samples.js";
import { bestOfNearest } from "./tie.js";

export interface FoundSpelling {
  readonly spelling: Spelling;
  /** Finishes a search that has spared its starts. */
  finish?(): Promise<Remainder>;
}

/** Throws if the program cannot run. */
export async function spellingTakenBy(
  choices: readonly Spelling[],
  reader: Reader,
): Promise<FoundSpelling> {
  const hearing = new Hearing(reader);
  const first = choices[0] as Spelling;
  const addsUp = await hearing.scores(first, OPEN);
  if (addsUp && (choices.length === 1 || (await hearing.scoresAll(first, EXAMPLES))))
    return { spelling: first };
  const search = new Elimination(choices, hearing, (...trial) => hearing.scores(...trial));
  const scoring = await search.likeliest();
  if (scoring) return { spelling: scoring, finish: () => search.finish() };

  // It is wrong in every spelling, so all that is left to learn is which it was meant for.
  const answers = new Map<Spelling, Answer>();
  for (const spelling of choices) answers.set(spelling, await hearing.answerTo(spelling, OPEN));
  const answering = choices.filter((spelling) => answers.get(spelling)?.kind === "number");
  const meant =
    (await nearest(answering, hearing)) ??
    (await withExtraBalls(answers, hearing, reader)) ??
    first;
  const finish = async (): Promise<Remainder> => ({
    survivors: [],
    best: await bestOfNearest(meant, answering, hearing),
    readsStrike: false,
  });
  return { spelling: meant, finish };
}

/** The one in which it is least wrong, with signs for which it still gives a number. */
async function nearest(
  answering: readonly Spelling[],
  hearing: Hearing,
): Promise<Spelling | undefined> {
  const sorted = answering.toSorted((a, b) => hearing.errorOn(a, OPEN) - hearing.errorOn(b, OPEN));
  const found = await new Elimination(
    sorted,
    hearing,
    async (...trial) => (await hearing.answerTo(...trial)).kind === "number",
  ).likeliest();
  return found ?? sorted[0];
}

/**
 * A program that reads past the end of a game gives no number without extra balls. Only more starts
 * can tell it from one that cannot run, so these are not rationed.
 */
async function withExtraBalls(
  toOpen: ReadonlyMap<Spelling, Answer>,
  hearing: Hearing,
  reader: Reader,
): Promise<Spelling | undefined> {
  const answers = [...toOpen.values()];
  if (answers.every(isHang)) return undefined;
  const onNothing = await reader.crashOnNothing?.();
  if (!hearing.hasPrinted)
    assertRuns(answers, (answer) => answer.kind !== "crash" || answer.text !== onNothing);

  for (const [spelling, before] of toOpen) {
    if (isHang(before)) continue;
    const answer = await hearing.answerTo(spelling, PERFECT);
    if (answer.kind === "number") return spelling;
    answers.push(answer);
  }
  if (onNothing || !reader.crashOnNothing) assertRuns(answers, ({ kind }) => kind !== "crash");
  return undefined;
}

function assertRuns(answers: readonly Answer[], isSignOfLife: (answer: Answer) => boolean): void {
  if (answers[0] && !answers.some(isSignOfLife))
    throw new Error(`The program cannot run. Whatever the game, the result is ${got(answers[0])}`);
}
