// Which spelling does a solution take? Only simple games are asked, so that the choice cannot
// depend on a mistake that the suites should find.

import { type Answer, got } from "../games/answer.js";
import { racksOf, wholeGame } from "../games/racks.js";
import type { Spelling } from "../games/spellings.js";
import type { Clock } from "../process/clock.js";
import type { Solution } from "../solutions/solution.js";
import { LINE_EXAMPLES } from "../suites/kata.js";

const NINE_BLANKS = "-- ".repeat(9);
const OPEN = "12 ".repeat(10);
const STRIKES = "X ".repeat(12);
/** Right only for a solution that knows the signs for a strike and for a miss. */
const ALPHABET = "X -- 12";
/** Plain games come first, since a hang ends the probing of a spelling. */
const EXAMPLES = LINE_EXAMPLES.toSorted((a, b) => wholeGame(a).total - wholeGame(b).total);
/** One thing at a time, to tell spellings apart for a solution that fails some example in all. */
const HINTS = [
  "5/ 12",
  "X 12",
  ...["5/ -", "5/ 5", "X --", "X 12", "X X X"].map((end) => NINE_BLANKS + end),
];

export async function findSpelling(
  solution: Solution,
  spellings: readonly Spelling[],
  clock: Clock,
) {
  const probe = async (pairs: (readonly [Spelling, string])[], hangs: number) => {
    const questions = pairs.map(([spelling, line]) => ({
      spelling,
      input: spelling.write(racksOf(wholeGame(line))),
    }));
    const answers = await solution.ask(questions, { clock, hangs });
    return pairs.map(([spelling, line], index) => {
      const answer = answers[index] as Answer;
      return { spelling, answer, right: isNear(answer, wholeGame(line).total) };
    });
  };
  const inOne = (spelling: Spelling, lines: string[]) =>
    probe(
      lines.map((line) => [spelling, line]),
      1,
    );
  const inEach = (line: string) =>
    probe(
      spellings.map((spelling) => [spelling, line]),
      spellings.length,
    );

  const first = spellings[0] as Spelling;
  const opening = await inOne(first, [OPEN, OPEN, ...EXAMPLES]);
  const carriesState = opening[0]?.right && !opening[1]?.right;
  if (carriesState || opening.every(({ right }) => right)) return first;

  const signs = await inEach(ALPHABET);
  const knowing = signs.filter(({ right }) => right).map(({ spelling }) => spelling);
  let candidates = [...knowing, ...spellings].filter(
    ({ alphabet }) => alphabet === knowing[0]?.alphabet,
  );
  if (knowing.length === 0) {
    if ([opening[0], ...signs].every((result) => result?.answer.kind === "hang")) return first;
    const plain = [...(await inEach(OPEN)), ...(await inEach(STRIKES))];
    await assertRuns(
      solution,
      [...opening, ...signs, ...plain].map(({ answer }) => answer),
      clock,
    );
    const numeric = plain.filter(({ answer, right }) => right || answer.kind === "number");
    candidates = spellings.filter((each) => numeric.some(({ spelling }) => spelling === each));
  }

  // One run serves a correct solution. A wrong one gets a fresh start in each spelling.
  const together = await probe(
    knowing.flatMap((spelling) => EXAMPLES.map((line) => [spelling, line] as const)),
    1,
  );
  const fitting = candidates.find((spelling) => {
    const passes = together.filter((result) => result.spelling === spelling && result.right);
    return passes.length === EXAMPLES.length;
  });
  if (fitting) return fitting;

  let best = { spelling: first, passes: -1 };
  for (const spelling of new Set(candidates)) {
    const results = await inOne(spelling, [...EXAMPLES, ...HINTS]);
    if (results.slice(0, EXAMPLES.length).every(({ right }) => right)) return spelling;
    const passes = results.filter(({ right }) => right).length;
    if (passes > best.passes) best = { spelling, passes };
  }
  return best.spelling;
}

/** The right total as a string is a failure, but it does show that the game was understood. */
function isNear(answer: Answer, total: number): boolean {
  return got(answer) === total || got(answer) === `'${total}'`;
}

async function assertRuns(solution: Solution, answers: Answer[], clock: Clock): Promise<void> {
  const [answer] = answers;
  if (
    answer &&
    answers.every(({ kind }) => kind === "crash") &&
    (await solution.isBroken?.(clock))
  ) {
    throw new Error(`The program cannot run. Whatever the game, the result is ${got(answer)}`);
  }
}
