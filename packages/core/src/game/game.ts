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

/** JavaScript callers get no help from the types, and `parse(line)` is easily taken for its game. */
export function assertGame(value: unknown): asserts value is Game {
  const { frames, game } = Object(value);
  if (Array.isArray(frames) && frames.every((frame) => Array.isArray(frame?.balls))) return;
  throw new TypeError(
    game
      ? "This is what parse returns, not a game. Pass its .game."
      : "This is not a game: it needs frames, each with its balls. Use newGame() or parse(line).game.",
  );
}
