import { assertGame, type Ball, type Frame, type Game } from "../game/game.js";
import { writeBall } from "../game/mark.js";
import { FRAMES } from "../rules/position.js";

const STYLES = {
  kata: (game: Game) => [...ownBalls(game), ...extraRacks(game)].join(" "),
  sheet: (game: Game) => game.frames.map(({ balls }) => write(balls)).join(" "),
  compact: (game: Game) => write(allBalls(game)),
  pipes: (game: Game) => {
    const extra = extraRacks(game).join("");
    return ownBalls(game).join("|") + (extra || game.finished ? `||${extra}` : "");
  },
  pins: (game: Game) =>
    allBalls(game)
      .map(({ pins, foul }) => (foul ? "F" : pins))
      .join(" "),
};

/**
 * Writes a game as a line that `parse` reads back. Fouls are kept, and splits too but in `pins`.
 * @example format(parse([10, 7, 3, 9, 0]).game) // "X 7/ 9-"
 */
export function format(
  game: Game,
  style: "kata" | "sheet" | "compact" | "pipes" | "pins" = "kata",
): string {
  assertGame(game);
  if (!Object.hasOwn(STYLES, style)) {
    throw new TypeError(`There is no style "${style}". Use ${Object.keys(STYLES).join(", ")}.`);
  }
  return STYLES[style](game);
}

function write(balls: readonly Ball[]): string {
  return balls.map(writeBall).join("");
}

function allBalls(game: Game): Ball[] {
  return game.frames.flatMap(({ balls }) => balls);
}

/** How many of a frame's balls are its own. The tenth holds its bonus balls as well. */
function ownCount({ balls, bonus }: Frame, index: number): number {
  return balls.length - (index === FRAMES - 1 ? bonus.length : 0);
}

function ownBalls(game: Game): string[] {
  return game.frames.map((frame, index) => write(frame.balls.slice(0, ownCount(frame, index))));
}

/** The tenth's extra balls, a rack to a cell. */
function extraRacks(game: Game): string[] {
  const tenth = game.frames[FRAMES - 1];
  const extra = write(tenth?.balls.slice(ownCount(tenth, FRAMES - 1)) ?? []);
  return extra.match(/X|.+/g) ?? [];
}
