// A game with a slip is a legal game but for a cell or two. Noise, or another notation, is not.
import { type Game, type Problem, parse } from "@tenpin/core";
import { isByBall, isWhole, type Value } from "../reading.js";
import { isBall } from "../scan.js";

interface Mended {
  readonly game: Game;
  readonly values: readonly Value[];
}

interface Slip {
  readonly code: Problem["code"];
  readonly at: number;
}

/** Up to this many cells may have one slip, and more may have two. */
const SHORT = 5;
const TENTH = 9;

/** The legal game that is left once each wrong cell is taken for a miss, is dropped, or follows a miss. */
export function mend(values: readonly Value[]): Mended | undefined {
  const miss = missAmong(values);
  let tries: { values: readonly Value[]; last?: Slip }[] = [{ values }];
  for (let slips = 0; slips <= (values.length > SHORT ? 2 : 1); slips++) {
    const next: typeof tries = [];
    for (const { values: tried, last } of tries) {
      const { game, problem } = parse(tried);
      if (!problem) return { game, values: tried };
      const slip = slipIn(tried, problem);
      // An ambiguous game is legal whichever way it is meant.
      if (slip.code === "ambiguous" || isHabit(last, slip, tried)) continue;
      const { at } = slip;
      if (at < TENTH && holdsItsBonus(tried[at])) continue;
      const mended = [tried.with(at, miss), tried.toSpliced(at, 1), tried.toSpliced(at, 0, miss)];
      next.push(...mended.map((each) => ({ values: each, last: slip })));
    }
    tries = next;
  }
  return undefined;
}

/** One long cell among balls makes the core read frames, and blame the first ball. */
function slipIn(values: readonly Value[], { code, start }: Problem): Slip {
  const misfit = isByBall(values) ? values.findIndex((value) => !isBall(String(value))) : -1;
  return { code, at: misfit < 0 ? start : misfit };
}

/**
 * The same fault in two places is the writer's own notation, as in `X 6-1 7/ 9-0 X`. One slip can
 * also spoil the next cell, or leave the tenth frame out of its place.
 */
const isHabit = (last: Slip | undefined, { code, at }: Slip, values: readonly Value[]): boolean =>
  last?.code === code && at > last.at + 1 && at < values.length - 1;

/** Many solutions keep each strike and spare as the tenth is kept, with the balls that it counts. */
const holdsItsBonus = (frame: Value | undefined): boolean =>
  Array.isArray(frame) &&
  frame.length === 3 &&
  isWhole(parse([...Array(TENTH).fill([0, 0]), frame]));

function missAmong(values: readonly Value[]): Value {
  if (values.some(Array.isArray)) return [0, 0];
  if (values.some((value) => typeof value === "number")) return 0;
  return isByBall(values) ? "0" : "00";
}
