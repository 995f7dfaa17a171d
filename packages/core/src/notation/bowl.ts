import type { Game } from "../game/game.js";
import { Sheet } from "../game/sheet.js";
import { type Fault, type Problem, problemAt, quote, type Span } from "../problem.js";
import { FRAMES, isOver, type Position } from "../rules/position.js";
import type { Cell, Token } from "./cells.js";

/**
 * What a line or a list holds.
 * @example const { game, spans, problem } = parse("X 7/ 9?")
 */
export interface Parsed {
  /** The game, up to the problem if there is one. */
  readonly game: Game;
  /** Where each of the game's frames stands in the input. */
  readonly spans: Span[];
  readonly problem?: Problem;
}

/** Cells mean nothing; or each is a frame; or each is a frame that zeros may fill up. */
type Layout = "balls" | "frames" | "padded frames";

/** Plays the cells' balls in turn, up to the first that is wrong. */
export function bowl(cells: readonly Cell[], layout: Layout): Parsed {
  const sheet = new Sheet();
  const spans: { start: number; end: number }[] = [];
  const stop = (problem: Problem): Parsed => ({ game: sheet.toGame(), spans, problem });

  let place = 0;
  for (const cell of cells) {
    place++;
    for (const token of cell.tokens) {
      const { at } = sheet;
      if (layout === "padded frames" && isPadding(token, cell, at, place < cells.length)) continue;
      const misfit =
        layout !== "balls" && at.frame !== place && findMisfit(at, place, token, cells);
      if (misfit) return stop(misfit);
      const fault = sheet.add(token.mark);
      if (fault) return stop(problemAt(fault, at.frame, token));

      const span = spans[at.frame - 1];
      if (span) span.end = token.end;
      else spans.push({ start: token.start, end: token.end });
    }
  }
  return { game: sheet.toGame(), spans };
}

/** A problem with the input as a whole, so that none of it is played. */
export function refuse(problem: Problem): Parsed {
  return { game: new Sheet().toGame(), spans: [], problem };
}

/**
 * Zeros at the end of a cell, once its rack is done. In the tenth those are extra balls, unless the
 * game is over, or the extra balls follow in cells of their own.
 */
function isPadding(token: Token, { tokens }: Cell, at: Position, moreCells: boolean): boolean {
  const index = tokens.indexOf(token);
  const onlyZeros = tokens.slice(index).every(({ mark }) => "claim" in mark && mark.claim === 0);
  return onlyZeros && (isOver(at) || (index > 0 && at.firstBall && (moreCells || !at.extra)));
}

/** Frame n belongs in cell n. Only the tenth, once begun, may run on into later cells. */
function findMisfit(
  at: Position,
  place: number,
  token: Token,
  cells: readonly Cell[],
): Problem | undefined {
  if (at.frame === FRAMES && at.ball > 1) return undefined;
  const frame = Math.min(at.frame, place);
  const cell = cells[frame - 1] as Cell;
  const misshapen = (cause: string): Fault => ({ code: "frame-shape", cause });
  if (at.frame < place) {
    const lack = cell.tokens[0] ? `${quote(cell.text)} has a ball too few` : "it is empty";
    return problemAt(misshapen(`${lack}. Write both balls, even a miss.`), frame, cell);
  }
  if ("code" in token.mark) return problemAt(token.mark, frame, token);
  const cause = `${quote(cell.text)} has a ball too many. A frame is a strike or two balls.`;
  return problemAt(misshapen(cause), frame, cell);
}
