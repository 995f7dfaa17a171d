// The ball columns of one frame. The core judges each way of filling them once, and the answer is
// kept: a million rows hold only a few hundred different frames.
import { BowlingError, type Frame, type Game, parse, roll } from "@tenpin/core";
import { Attempts } from "./attempts.js";

interface FrameFacts {
  /** The frame's marks, with a space before them if it is not the first. */
  readonly marks: string;
  readonly attempts: Attempts;
}

/** A branch for each spelling of a cell, down to the facts of the frame that they make. */
interface Known {
  readonly next: Map<string, Known>;
  facts?: FrameFacts | string;
}

const known: Known[] = [];
const MOST_BRANCHES = 20_000;
let branches = 0;

/** Reads the frame with this index from `cells`, between `from` and `to`; or says what is wrong. */
export function readFrame(
  index: number,
  cells: readonly string[],
  from: number,
  to: number,
): FrameFacts | string {
  if (branches > MOST_BRANCHES) {
    known.length = 0;
    branches = 0;
  }
  known[index] ??= { next: new Map() };
  let node = known[index];
  for (let column = from; column < to; column++) {
    const cell = cells[column] ?? "";
    let next = node.next.get(cell);
    if (!next) {
      next = { next: new Map() };
      node.next.set(cell, next);
      branches++;
    }
    node = next;
  }
  node.facts ??= judgeFrame(index, cells.slice(from, to));
  return node.facts;
}

/** A cell without its padding, and with a number such as 10.0 or 1E+01 in its usual spelling. */
export function tidyCell(cell: string): string {
  const text = cell.trim();
  const isNumber = /^\d+(?:[.,]\d+)?(?:e[+-]\d+)?$/i.test(text);
  return isNumber ? String(Number(text.replace(",", "."))) : text;
}

export function isBall(text: string): boolean {
  return /^(?:10|[\dXFG/-])$/i.test(text);
}

function judgeFrame(index: number, cells: string[]): FrameFacts | string {
  const frame = index + 1;
  const unfinished = `Frame ${frame}: a ball is missing, so the game is unfinished.`;
  const start = parse("--".repeat(index)).game;
  let game = start;
  for (const cell of cells.map(tidyCell)) {
    if (game.next?.frame !== frame) {
      // A column in which no ball was thrown may hold a zero.
      if (/^[0-]?$/.test(cell)) continue;
      return `Frame ${frame}: the frame was over, so its last column must be empty.`;
    }
    if (cell === "") return unfinished;
    try {
      game = roll(game, cell);
    } catch (error) {
      if (error instanceof BowlingError) return error.message;
      throw error;
    }
  }
  if (game.next?.frame === frame) return unfinished;
  const bowled = game.frames[index] as Frame;
  const marks = bowled.balls.map(({ mark }) => mark).join("");
  return { marks: `${index ? " " : ""}${marks}`, attempts: attemptsIn(start, bowled) };
}

/** `start` is the game before the frame, in which no pin is down. */
function attemptsIn(start: Game, { balls, kind }: Frame): Attempts {
  const attempts = new Attempts();
  let game = start;
  for (const ball of balls) {
    const couldStrike = roll(game, game.next?.standing ?? 0).strikes > game.strikes;
    attempts[couldStrike ? "firstBalls" : "secondBalls"]++;
    if (couldStrike) attempts.firstBallPins += ball.pins;
    game = roll(game, ball);
  }
  attempts.frames = 1;
  attempts.opens = kind === "open" ? 1 : 0;
  attempts.strikes = game.strikes;
  attempts.spares = game.spares;
  return attempts;
}
