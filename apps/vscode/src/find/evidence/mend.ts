// A game with a slip is a legal game but for a cell or two. Noise, or another notation, is not.
import { type Game, parse } from "@tenpin/core";
import { isByBall, type Value } from "../reading.js";
import { isBall } from "../scan.js";

export interface Mended {
  readonly game: Game;
  readonly values: readonly Value[];
}

/** Up to this many cells may have one slip, and more may have two. */
const SHORT = 5;

/** The legal game that is left once each wrong cell is taken for a miss, is dropped, or follows a miss. */
export function mend(values: readonly Value[]): Mended | undefined {
  const miss = missAmong(values);
  let tries = [values];
  for (let slips = 0; slips <= (values.length > SHORT ? 2 : 1); slips++) {
    const mended: (readonly Value[])[] = [];
    for (const tried of tries) {
      const { game, problem } = parse(tried);
      if (!problem) return { game, values: tried };
      // Such a game is legal whichever way it is meant.
      if (problem.code === "ambiguous") continue;
      // One long cell among balls makes the core read frames, and blame the first ball.
      const misfit = isByBall(tried) ? tried.findIndex((value) => !isBall(String(value))) : -1;
      const at = misfit < 0 ? problem.start : misfit;
      mended.push(tried.with(at, miss), tried.toSpliced(at, 1), tried.toSpliced(at, 0, miss));
    }
    tries = mended;
  }
  return undefined;
}

function missAmong(values: readonly Value[]): Value {
  if (values.some(Array.isArray)) return [0, 0];
  if (values.some((value) => typeof value === "number")) return 0;
  return isByBall(values) ? "0" : "00";
}
