import { BowlingError, problemAt } from "../problem.js";
import { assertGame, type Ball, type Game } from "./game.js";
import { readBall, rereadBall } from "./mark.js";
import { Sheet } from "./sheet.js";

/**
 * A game in which nothing has been thrown.
 * @example newGame().next // { frame: 1, ball: 1, standing: 10 }
 */
export function newGame(): Game {
  return new Sheet().toGame();
}

/**
 * The game after one more ball: a count, a mark such as "X" or "S8", or a Ball from any game. The
 * game passed in is left as it was.
 * @throws {BowlingError} if the ball is not possible; its span is the ball's index in the game
 * @example roll(roll(newGame(), 7), "/").spares // 1
 */
export function roll(game: Game, ball: number | string | Ball): Game {
  assertGame(game);
  const sheet = new Sheet();
  let start = 0;
  for (const { balls } of game.frames) {
    for (const thrown of balls) {
      const fault = sheet.add(rereadBall(Object(thrown)));
      if (fault) throw new TypeError(`Ball ${start + 1} of this game is wrong: ${fault.cause}`);
      start++;
    }
  }
  const fault = sheet.add(isBall(ball) ? rereadBall(ball) : readBall(ball));
  if (fault) throw new BowlingError(problemAt(fault, sheet.at.frame, { start, end: start + 1 }));
  return sheet.toGame();
}

function isBall(value: unknown): value is Ball {
  return "pins" in Object(value);
}
