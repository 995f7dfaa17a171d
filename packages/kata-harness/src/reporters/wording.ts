// The wording that the reporters share.
import { type Frame, formatCard } from "@tenpin/core";
import type { Finding } from "../check/outcome.js";
import { type Answer, got } from "../games/answer.js";
import { asText } from "../games/spellings.js";

/** Spells out what would steer a terminal or break XML. The escapes are valid in JSON too. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069\ufffe\uffff]/gu,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function mismatch(expected: number | null, answer: Answer): string {
  return printable(`expected ${expected ?? "a refusal"}, got ${got(answer)}`);
}

/** The lines that go under a finding's rule. */
export function evidence({ input, answer, game }: Finding): string[] {
  const headline = `${asText(input)}    ${mismatch(game?.total ?? null, answer)}`;
  if (!game) return [headline];
  const sums = game.frames.map(explain);
  const marked = sums.filter((_, index) => game.frames[index]?.kind !== "open");
  const scoring = sums.filter((_, index) => game.frames[index]?.score);
  return [headline, ...(marked.length > 0 ? marked : scoring), ...formatCard(game).split("\n")];
}

function explain({ kind, balls, bonus, score = 0 }: Frame, index: number): string {
  const own = score - bonus.reduce((sum, pins) => sum + pins, 0);
  const terms = kind === "open" ? balls.map(({ pins }) => pins) : [own, ...bonus];
  return `Frame ${index + 1}: ${kind}, ${terms.join(" + ")} = ${score}`;
}
