// The one list of games on which calls and spellings are tried. They are simple, so that a choice
// cannot depend on a mistake that the suites should find.
import { type Cell, cellsOf, pinsOf, wholeGame } from "../games/cells.js";
import { LINE_EXAMPLES } from "../suites/kata.js";

export interface Sample {
  readonly cells: readonly Cell[];
  readonly total: number;
  /** What it comes to with no bonus. */
  readonly pins: number;
  /** To add up its pins is not enough. */
  readonly hasBonus: boolean;
  /** How many its tenth has, if any pin falls to them. */
  readonly extraBalls: number;
}

function sample(line: string): Sample {
  const game = wholeGame(line);
  const pins = pinsOf(game).reduce((sum, count) => sum + count);
  const bonus = game.frames.at(-1)?.bonus ?? [];
  const extraBalls = bonus.some(Boolean) ? bonus.length : 0;
  return { cells: cellsOf(game), total: game.total, pins, hasBonus: game.total > pins, extraBalls };
}

function inTenth(marks: string): Sample {
  return sample("-- ".repeat(9) + marks);
}

/** It has no sign but digits, and a total that is no length, count or pair of anything in it. */
export const OPEN = sample("12 34 21 43 11 31 22 13 41 23");
/** The same total, from fewer pins. */
export const LEVEL_WITH_OPEN = sample("5/ 31 21 41 11 22 11 11 12 33");
/** For a solution whose one mistake spoils the first: in the tenth, say. */
export const SHORT_OPEN = sample("43 51");
export const STRIKE = sample("X 34 21 43 11 22 31 13 41 23");
export const SPARE = sample("5/ 34 21 43 11 22 31 13 41 23");
/** Right only for one that knows the sign for a miss, on either ball: to pass over it makes a spare. */
export const MISSES = sample("6- -4 3- -7 21 12 5- 5- 13 31");
/** Right only for a solution that knows the signs for a strike and for a miss. */
export const ALPHABET = sample("X -- 12");
/** The same for one that needs ten frames. No bonus is due, but a ball too many or too few makes a spare. */
export const BARE_STRIKE = sample("X -- 45 54 11 22 31 13 41 23");
/** It has extra balls, which spellings write in different places, but no bonus is due. */
export const BARE_TENTH = inTenth("X --");
/** The kata's five whole games. Plain ones come first, since a hang ends the trial of a spelling. */
export const EXAMPLES = LINE_EXAMPLES.map(sample).sort((a, b) => a.total - b.total);
export const [SPARES, PERFECT] = EXAMPLES.slice(-2) as [Sample, Sample];

/** Here too the plain ones come first. */
export const SAMPLES: readonly Sample[] = [
  ...[OPEN, SHORT_OPEN, STRIKE, SPARE, ALPHABET],
  // Spellings differ most in the tenth.
  ...[inTenth("5/ -"), inTenth("5/ 5"), BARE_TENTH, inTenth("X 12"), inTenth("X X X")],
  ...EXAMPLES,
];
