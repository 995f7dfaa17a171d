// The wording that the reporters share.
import { explainFrame, formatCard } from "@tenpin/core";
import type { Outcome } from "../check/outcome.js";
import type { Finding } from "../diagnosis/diagnose.js";
import { type Answer, got } from "../games/answer.js";
import { cellsOf, wholeGame } from "../games/cells.js";
import { asText, type Spelling } from "../games/spellings.js";

const SAMPLE = "X 7/ 9- X -8 8/ -6 X X X 81";

/** Spells out what would steer a terminal or break XML. The escapes are valid in JSON too. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069\ufffe\uffff]/gu,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** What was checked, and how. */
export function heading({ identity, spelling }: Outcome): string[] {
  const { file, language, called, others = [], unloaded = [] } = identity;
  const sample = asText(spelling.write(cellsOf(wholeGame(SAMPLE))));
  return [
    ...(file ? [`Solution: ${file} (${language})`] : []),
    `Called:   ${called}`,
    `Spelling: ${spelling.name}, as in ${sample}`,
    ...others.map((other) => `Also found, and not checked: ${other}`),
    ...unloaded.map((cause) => `Did not load: ${cause}`),
  ].map(printable);
}

export function mismatch(expected: number | null, answer: Answer): string {
  return printable(`expected ${expected ?? "a refusal"}, got ${got(answer)}`);
}

/** A finding's game, with what should have come back and what did. */
export function example({ cells, expected, answer }: Finding, spelling: Spelling): string {
  return `${asText(spelling.write(cells))}    ${mismatch(expected, answer)}`;
}

/** The lines that go under a finding's rule. */
export function evidence(finding: Finding, spelling: Spelling): string[] {
  const { game } = finding;
  if (!game) return [example(finding, spelling)];
  const sums = game.frames.map((_, index) => explainFrame(game, index));
  const marked = sums.filter((_, index) => game.frames[index]?.kind !== "open");
  const scoring = sums.filter((_, index) => game.frames[index]?.score);
  return [
    example(finding, spelling),
    ...(marked.length > 0 ? marked : scoring),
    ...formatCard(game).split("\n"),
  ];
}
