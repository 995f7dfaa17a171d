// Which spelling does a solution take? Only simple games are asked, so that the choice cannot
// depend on a mistake that the suites should find.
import { type Answer, got, understands } from "../games/answer.js";
import { cellsOf, wholeGame } from "../games/cells.js";
import { asText, type Spelling } from "../games/spellings.js";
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
  "X 12",
  "5/ 12",
  ALPHABET,
  ...["5/ -", "5/ 5", "X --", "X 12", "X X X"].map((end) => NINE_BLANKS + end),
];
/** As many as there are ways to write a game of open frames. */
const MOST_HANGS = 9;

interface Probe {
  readonly spelling: Spelling;
  readonly answer: Answer;
  readonly right: boolean;
}

export async function findSpelling(
  solution: Solution,
  spellings: readonly Spelling[],
  clock: Clock,
): Promise<Spelling> {
  const first = spellings[0] as Spelling;
  /** Asks each game in each spelling; but an input that several of them write, only once. */
  async function probe(some: readonly Spelling[], lines: readonly string[]): Promise<Probe[]> {
    const games = lines.map(wholeGame).map((game) => ({ cells: cellsOf(game), total: game.total }));
    const pairs = some.flatMap((spelling) =>
      games.map(({ cells, total }, at) => {
        const input = spelling.write(cells);
        return { spelling, input, total, key: `${at} ${asText(input)}` };
      }),
    );
    const questions = new Map(pairs.map((pair) => [pair.key, pair]));
    // What a foreign spelling does to a solution must not count against the next.
    const limits = some.length > 1 ? { hangs: MOST_HANGS, alone: true } : { hangs: 1 };
    const answers = await solution.ask([...questions.values()], { clock, ...limits });
    const keys = [...questions.keys()];
    return pairs.map(({ spelling, total, key }) => {
      const answer = answers[keys.indexOf(key)] as Answer;
      return { spelling, answer, right: understands(answer, total) };
    });
  }
  const those = (probes: readonly Probe[], holds = (each: Probe) => each.right) =>
    spellings.filter((spelling) =>
      probes.some((each) => each.spelling === spelling && holds(each)),
    );

  const opening = await probe([first], [OPEN, OPEN, ...EXAMPLES]);
  const carriesState = opening[0]?.right && !opening[1]?.right;
  if (carriesState || opening.every(({ right }) => right)) return first;

  const open = await probe(spellings, [OPEN]);
  const answering = those(
    open,
    ({ answer }) => answer.kind !== "hang" && answer.kind !== "unasked",
  );
  const plain = [...open, ...(await probe(answering, [STRIKES]))];
  await assertRuns(
    solution,
    plain.map(({ answer }) => answer),
    clock,
  );
  let candidates = those(plain);
  if (candidates.length === 0) candidates = those(plain, ({ answer }) => answer.kind === "number");
  const [knowing] = those(await probe(candidates, [ALPHABET]));
  if (knowing) candidates = candidates.filter(({ alphabet }) => alphabet === knowing.alphabet);

  let best = { spelling: first, passes: -1 };
  let knowsStrike = false;
  for (const spelling of candidates) {
    const examples = await probe([spelling], EXAMPLES);
    if (examples.every(({ right }) => right)) return spelling;
    const hints = await probe([spelling], HINTS);
    // With its zeros taken for balls, this is some other game, which a mistake can happen to suit.
    if (spelling.name === "pins-padded" && (knowsStrike || !hints[0]?.right)) continue;
    knowsStrike ||= hints[0]?.right === true;
    const passes = [...examples, ...hints].filter(({ right }) => right).length;
    if (passes > best.passes) best = { spelling, passes };
  }
  return best.spelling;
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
