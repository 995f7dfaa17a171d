// How a game reads on the screen.

import { formatCard, type Game } from "@tenpin/core";
import { printable } from "tenpin-text/printable";
import { outputWidth } from "./output.js";

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function nextBall({ next }: Game): string {
  if (!next) return "";
  return `frame ${next.frame}, ball ${next.ball}, ${plural(next.standing, "pin")} standing`;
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
