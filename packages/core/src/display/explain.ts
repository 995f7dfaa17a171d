import { assertGame, type Game } from "../game/game.js";
import { PINS } from "../rules/position.js";

/**
 * How a frame adds up, in words. `index` is its place in `game.frames`, from 0.
 * @throws {RangeError} if that frame has not begun
 * @example explainFrame(parse("X 7/ 9- X -8").game, 3) // "Frame 4: strike, 10 + 0 + 8 = 18"
 */
export function explainFrame(game: Game, index: number): string {
  assertGame(game);
  const frame = game.frames[index];
  if (!frame) {
    const begun = game.frames.length;
    throw new RangeError(`There is no frame at index ${index}, as the game has begun ${begun}.`);
  }
  const { kind, balls, bonus, score } = frame;
  const cleared = kind === "strike" || kind === "spare";
  const terms = cleared ? [PINS, ...bonus] : balls.map(({ pins }) => pins);
  const result = score === undefined ? "so far, with more to come" : `= ${score}`;
  return `Frame ${index + 1}: ${kind}, ${terms.join(" + ")} ${result}`;
}
