// How a game reads on the screen.
import { formatCard, type Game } from "@tenpin/core";
import { printable } from "./output.js";

const CARD_WIDTH = 63;
/** The column of the rule between frames 5 and 6. */
const FOLD = 30;

/** The card, folded into two halves where it would wrap. */
export function cardLines(game: Game, columns = Number.POSITIVE_INFINITY): string[] {
  const lines = formatCard(game).split("\n");
  if (!columns || columns >= CARD_WIDTH) return lines;
  return [
    ...lines.map((line) => line.slice(0, FOLD) + line.at(-1)),
    ...lines.map((line) => line.at(0) + line.slice(FOLD + 1)),
  ];
}

export function nextBall({ next }: Game): string {
  if (!next) return "";
  const pins = next.standing === 1 ? "1 pin" : `${next.standing} pins`;
  return `frame ${next.frame}, ball ${next.ball}, ${pins} standing`;
}

export function scoreSoFar(game: Game): string {
  if (game.finished) return `Final score: ${game.total}`;
  return `${game.total} so far, best possible ${game.max}`;
}

export function captionedCard(game: Game, bowler?: string): string {
  return [
    ...(bowler ? [printable(bowler)] : []),
    ...cardLines(game, process.stdout.columns),
    game.finished ? scoreSoFar(game) : `${scoreSoFar(game)}; next is ${nextBall(game)}`,
  ].join("\n");
}
