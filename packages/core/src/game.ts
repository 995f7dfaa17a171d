import { writeMark } from "./marks.js";
import { readCount } from "./pins.js";
import { BowlingError } from "./problem.js";
import { judge } from "./referee.js";
import { clearance, isOver, type Position, points, START, step } from "./rules.js";

/**
 * A game at any point. It is plain data: it survives JSON, and `roll` accepts the copy.
 * @example parse("X 7/").game // { total: 30, max: 280, finished: false, ... }
 */
export interface Game {
  /** The frames begun. The tenth holds its extra balls. */
  readonly frames: Frame[];
  /** The final score if every ball to come misses. */
  readonly total: number;
  /** The final score if every ball to come clears the rack. */
  readonly max: number;
  /** Every X on the sheet, extra balls included: 12 in a perfect game. */
  readonly strikes: number;
  /** Every / on the sheet. */
  readonly spares: number;
  readonly finished: boolean;
  /** The ball to throw, counted from 1. Absent once the game is finished. */
  readonly next?: { readonly frame: number; readonly ball: number; readonly standing: number };
}

/**
 * One box of the score sheet.
 * @example parse("X 7/").game.frames[0] // { kind: "strike", bonus: [7, 3], score: 20, ... }
 */
export interface Frame {
  readonly balls: Ball[];
  readonly kind: "strike" | "spare" | "open" | "unfinished";
  /** The pins of the bonus balls thrown so far. */
  readonly bonus: number[];
  /** This frame's points. Absent while a ball is owed. */
  readonly score?: number;
  /** The running total. Absent while a ball is owed. */
  readonly total?: number;
}

/**
 * One ball, as it stands on the sheet.
 * @example parse("73").game.frames[0].balls[1] // { pins: 3, mark: "/", foul: false, split: false }
 */
export interface Ball {
  readonly pins: number;
  /** X, /, -, F or a digit. */
  readonly mark: string;
  readonly foul: boolean;
  readonly split: boolean;
}

export type Throw = Omit<Ball, "mark">;

/**
 * A game in which nothing has been thrown.
 * @example newGame().next // { frame: 1, ball: 1, standing: 10 }
 */
export function newGame(): Game {
  return gameOf([]);
}

/**
 * The game after one more ball. The game passed in is left as it was.
 * @throws {BowlingError} if the ball is not possible; its span is the ball's index in the game
 * @example roll(roll(newGame(), 7), 3).spares // 1
 */
export function roll(game: Game, ball: number | "foul"): Game {
  const throws = game.frames.flatMap((frame) => frame.balls);
  const at = throws.reduce((position, { pins }) => step(position, pins), START);
  const span = { start: throws.length, end: throws.length + 1 };
  const token = ball === "foul" ? { call: ball } : readCount(ball, span);
  const pins = "call" in token ? judge(at, token.call) : token.unreadable(at.frame);
  if (typeof pins !== "number") throw new BowlingError({ ...pins, ...span });
  return gameOf([...throws, { pins, foul: ball === "foul", split: false }]);
}

interface Box {
  balls: Ball[];
  kind: Frame["kind"];
  bonus: number[];
  score: number;
}

/** Fills in the score sheet for a list of legal throws. */
export function gameOf(throws: readonly Throw[]): Game {
  const boxes: Box[] = [];
  const count = { strike: 0, spare: 0 };
  let at = START;
  for (const { pins, foul, split } of throws) {
    const cleared = clearance(at, pins);
    if (cleared) count[cleared]++;
    const box = boxes[at.frame - 1] ?? { balls: [], kind: "unfinished", bonus: [], score: 0 };
    boxes[at.frame - 1] = box;
    box.balls.push({ pins, mark: writeMark(pins, foul, cleared), foul, split });
    if (!at.extra) {
      box.kind = cleared ?? (at.firstBall ? "unfinished" : "open");
      box.score += pins;
    }
    for (const { frame } of at.owed) {
      const earlier = boxes[frame - 1] as Box;
      earlier.bonus.push(pins);
      earlier.score += pins;
    }
    at = step(at, pins);
  }

  let total = 0;
  const frames = boxes.map(({ balls, kind, bonus, score }, index): Frame => {
    total += score;
    const waiting = kind === "unfinished" || at.owed.some(({ frame }) => frame === index + 1);
    return waiting ? { balls, kind, bonus } : { balls, kind, bonus, score, total };
  });
  const finished = isOver(at);
  return {
    frames,
    total,
    max: total + bestFrom(at),
    strikes: count.strike,
    spares: count.spare,
    finished,
    ...(!finished && { next: { frame: at.frame, ball: at.ball, standing: at.standing } }),
  };
}

function bestFrom(at: Position): number {
  return isOver(at) ? 0 : points(at, at.standing) + bestFrom(step(at, at.standing));
}
