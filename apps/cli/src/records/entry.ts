import { type Ball, BowlingError, format, type Game, parse, roll } from "@tenpin/core";

export function ballsOf(game: Game): Ball[] {
  return game.frames.flatMap(({ balls }) => balls);
}

/** The game after one ball, written as a count or as a mark; or the reason that it cannot be. */
export function enter(game: Game, entry: string): Game | string {
  if (/^\d+(?:\.\d+)?$/.test(entry)) {
    try {
      return roll(game, Number(entry));
    } catch (error) {
      if (error instanceof BowlingError) return error.message;
      throw error;
    }
  }
  const after = parse(format(game, "compact") + entry, { notation: "marks" });
  const added = ballsOf(after.game).length - ballsOf(game).length;
  if (after.problem && added === 0) return after.problem.message;
  if (added === 1 && !after.problem) return after.game;
  return `Frame ${game.next?.frame}: give one ball: a count, X, /, - for a miss or F for a foul.`;
}
