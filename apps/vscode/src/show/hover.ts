import { type Frame, formatCard, type Game } from "@tenpin/core";
import type { Found } from "../find/locate.js";

/** The hover's Markdown, for the cursor at a column. */
export function hoverText({ start, game, spans, problem }: Found, column: number): string {
  const card = `\`\`\`text\n${formatCard(game)}\n\`\`\``;
  if (problem) return `${asText(problem.message)}\n\n${card}`;
  const index = spans.findLastIndex((span) => start + span.start <= column);
  const frame = game.frames[index];
  return [headline(game), card, ...(frame ? [explain(frame, index)] : [])].join("\n\n");
}

/** What the status bar shows, and what a screen reader says for it. */
export function statusText({ game, problem }: Found): { text: string; label: string } {
  if (problem) {
    return {
      text: "$(warning) Bowling: illegal game",
      label: `Illegal bowling game. ${problem.message}`,
    };
  }
  const score = game.finished ? `${game.total}` : `${game.total} so far`;
  return { text: `Bowling: ${score}`, label: `Bowling score ${score}. Show the score card.` };
}

function headline({ total, max, next }: Game): string {
  if (!next) return `**${total}**, final score`;
  const pins = next.standing === 1 ? "1 pin" : `${next.standing} pins`;
  return `**${total}** so far, best possible ${max}. Next: frame ${next.frame}, ball ${next.ball}, ${pins} standing.`;
}

function explain({ kind, balls, bonus, score }: Frame, index: number): string {
  const pins = balls.map((ball) => ball.pins);
  // The tenth holds its bonus balls as well as its own.
  const own = index === 9 ? pins.slice(0, pins.length - bonus.length) : pins;
  const cleared = kind === "strike" || kind === "spare";
  const terms = cleared ? [own.reduce((a, b) => a + b), ...bonus] : own;
  const result = score === undefined ? "so far, with more to come" : `= ${score}`;
  return `Frame ${index + 1}: ${kind}, ${terms.join(" + ")} ${result}`;
}

/** A message can quote the file, which must not turn into a link, an image or HTML. */
function asText(message: string): string {
  return message.replace(/[\\`*_[\]<>&~|#!$@]|[.:](?=[\w/])/g, "\\$&");
}
