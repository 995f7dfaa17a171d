// How a game reads on the screen.
import { formatCard, type Game } from "@tenpin/core";
import { outputWidth, printable } from "./output.js";

export function nextBall({ next }: Game): string {
  if (!next) return "";
  const pins = next.standing === 1 ? "1 pin" : `${next.standing} pins`;
  return `frame ${next.frame}, ball ${next.ball}, ${pins} standing`;
}

export function scoreSoFar(game: Game): string {
  if (game.finished) return `Final score: ${game.total}`;
  return `${game.total} so far, best possible ${game.max}`;
}

export function captionedCard(game: Game, bowler = ""): string {
  const card = formatCard(game, { bowler: printable(bowler), width: outputWidth() });
  return `${card}\n${scoreSoFar(game)}${game.finished ? "" : `; next is ${nextBall(game)}`}`;
}

/** Some games' scores, and what they come to. */
export function sumOf(scores: readonly number[]): string {
  const sum = scores.reduce((sofar, score) => sofar + score, 0);
  return scores.length > 1 ? `${scores.join(" + ")} = ${sum}` : `${sum}`;
}
