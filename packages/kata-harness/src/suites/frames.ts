// Every legal frame, found by asking the core.
import { type Frame, type Game, newGame, parse, roll } from "@tenpin/core";
import { type Cell, cellsOf } from "../games/cells.js";

export interface Bowled {
  readonly kind: Frame["kind"];
  /** One, but for a tenth with extra balls. */
  readonly cells: readonly Cell[];
}

export function everyFrame(): Bowled[] {
  return endings(newGame(), 1);
}

export function everyTenth(): Bowled[] {
  // Strikes are the shortest way to get there.
  return endings(parse("X".repeat(9)).game, 10);
}

function endings(game: Game, frame: number): Bowled[] {
  if (game.next?.frame === frame) {
    const counts = Array.from({ length: game.next.standing + 1 }, (_, pins) => pins);
    return counts.flatMap((pins) => endings(roll(game, pins), frame));
  }
  return game.frames.slice(-1).map(({ kind }) => ({ kind, cells: cellsOf(game).slice(frame - 1) }));
}
