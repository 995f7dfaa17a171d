import { explainFrame, type Game } from "@tenpin/core";
import type { Found } from "../find/reading.js";
import { cardText } from "./card.js";
import { scoreAsTenth } from "./tenth.js";

/** The hover's Markdown, for the cursor at an offset. */
export function hoverText(found: Found, offset: number, fontSize: number): string {
  const { start, game, spans, problem } = found;
  const card = cardText(game, fontSize);
  if (problem) return `${asText(problem.message)}\n\n${card}`;
  const frame = spans.findLastIndex((span) => start + span.start <= offset);
  return [headline(game), card, ...(frame < 0 ? [] : [explainFrame(game, frame)])].join("\n\n");
}

function headline(game: Game): string {
  const { total, max, next } = game;
  if (!next) return `**${total}**, final score`;
  const tenth = scoreAsTenth(game);
  const aside = tenth === undefined ? "" : ` (or **${tenth}** as a tenth frame)`;
  const pins = next.standing === 1 ? "1 pin" : `${next.standing} pins`;
  return `**${total}** so far${aside}, best possible ${max}. Next: frame ${next.frame}, ball ${next.ball}, ${pins} standing.`;
}

/** A message can quote the file, which must not turn into a link, an image or HTML. */
function asText(message: string): string {
  return message.replace(/[\\`*_[\]<>&~|#!$@]|[.:](?=[\w/])/g, "\\$&");
}
