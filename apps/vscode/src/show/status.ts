import type { Found } from "../find/reading.js";
import { scoreAsTenth } from "./tenth.js";

/** What the status bar shows, and what a screen reader says for it. */
export function statusText({ game, problem }: Found): { text: string; label: string } {
  if (problem) {
    return {
      text: "$(warning) Bowling: illegal game",
      label: `Illegal bowling game. ${problem.message}`,
    };
  }
  const tenth = scoreAsTenth(game);
  const aside = tenth === undefined ? "" : `, or ${tenth} as a tenth`;
  const score = game.finished ? `${game.total}` : `${game.total} so far${aside}`;
  return { text: `Bowling: ${score}`, label: `Bowling score ${score}. Show the score card.` };
}
