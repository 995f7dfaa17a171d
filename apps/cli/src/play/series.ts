// Several games in a row on one lane.
import { findNamed } from "../records/names.js";

export interface Series {
  /** How many games it is to have. */
  readonly games: number;
  /** For each game that has been saved, the scores of those who bowled it. */
  readonly saved: readonly (readonly { readonly name: string; readonly score: number }[])[];
}

export const ONE_GAME: Series = { games: 1, saved: [] };

/** Which game is being played, to put before a sentence. Nothing, where there is only one. */
export function gameInPlay({ games, saved }: Series): string {
  return games > 1 ? `Game ${saved.length + 1} of ${games}. ` : "";
}

/** The scores of everyone who has finished a game, in the order that they first did. */
export function scoresByBowler({ saved }: Series): { name: string; scores: number[] }[] {
  const bowlers: ReturnType<typeof scoresByBowler> = [];
  for (const { name, score } of saved.flat()) {
    const known = findNamed(bowlers, name);
    if (known) known.scores.push(score);
    else bowlers.push({ name, scores: [score] });
  }
  return bowlers;
}
