// The wording that the reporters share.

import { explainFrame, formatCard } from "@tenpin/core";
import { printable } from "tenpin-text/printable";
import { ladderOf, nextRung } from "../check/ladder.js";
import { type Outcome, verdictsIn } from "../check/outcome.js";
import type { Row } from "../check/path.js";
import { count } from "../check/verdict.js";
import type { Finding } from "../diagnosis/finding.js";
import { type Answer, got, placeOf } from "../games/answer.js";
import { asMarks, cellsOf, wholeGame } from "../games/cells.js";
import { RUNGS } from "../games/ladder.js";

const SAMPLE = "X 7/ 9- X -8 8/ -6 X X X 81";
const MOST_UNLOADED = 3;

export const ADD_THIS_TEST = "Add this test, and make it pass:";

export const MAY_BE_FOREIGN = [
  "No spelling suits this program well. If it has a notation of its own, it may not be wrong.",
  "To check it then, run it behind a script that rewrites each game in that notation.",
];

export function printableLines(text: string): string[] {
  return text.split("\n").map(printable);
}

/** Groups of lines, with a blank line between those that have any. */
export function paragraphs(groups: readonly (readonly string[])[]): string {
  return groups
    .filter(({ length }) => length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

/** What was checked, and how. */
export function heading({ identity, spelling, mayBeForeign, textOf }: Outcome): string[] {
  const { file, language, called, others = [], unloaded = [] } = identity;
  const sample = textOf(cellsOf(wholeGame(SAMPLE)));
  const more = unloaded.length - MOST_UNLOADED;
  return [
    ...(file ? [`Solution: ${file} (${language})`] : []),
    `Called:   ${called}`,
    ...(spelling.name === "rolls" ? [] : [`Spelling: ${spelling.name}, as in ${sample}`]),
    ...(mayBeForeign ? MAY_BE_FOREIGN : []),
    ...others.map((other) => `Also found, and not checked: ${other}`),
    ...unloaded.slice(0, MOST_UNLOADED).map((cause) => `Did not load: ${cause}`),
    ...(more > 0 ? [`Did not load: ${more} more, which --reporter json lists`] : []),
  ].map(printable);
}

/** A sign for each rung. Above the lowest that fails, or with games not run, it is too early to say. */
function signsOf(outcome: Outcome): string[] {
  const ladder = ladderOf(verdictsIn(outcome), outcome.findings);
  const next = nextRung(ladder);
  const reached = next ? RUNGS.indexOf(next) : RUNGS.length;
  return ladder.map(({ passed, verdicts }, at) => {
    if (at === reached) return "✗";
    return at < reached && passed > 0 && passed === verdicts.length ? "✓" : "·";
  });
}

/** There is none if no legal game was asked. */
export function ladderLine(outcome: Outcome): string[] {
  const signs = signsOf(outcome);
  if (signs.every((sign) => sign === "·")) return [];
  return [RUNGS.map((name, at) => `${signs[at]} ${name}`).join("  ")];
}

export function countsLine({ suites }: Outcome): string {
  const counts = suites.map(({ name, verdicts }) => {
    const { passed, failed, skipped } = count(verdicts);
    const notRun = skipped > 0 ? `, ${skipped} not run` : "";
    const sign = failed > 0 ? "✗" : skipped > 0 ? "·" : "✓";
    return `${sign} ${name}: ${passed} passed, ${failed} failed${notRun}`;
  });
  return counts.join("  ");
}

function verdictOf(row: Row): "passed" | "failed" | "not run" {
  return "error" in row ? "not run" : row.outcome.ok ? "passed" : "failed";
}

export function tallyLine(rows: readonly Row[]): string {
  return ["passed", "failed", "not run"]
    .map((verdict) => `${rows.filter((row) => verdictOf(row) === verdict).length} ${verdict}`)
    .join(", ");
}

export const CLASS_HEADINGS = ["Solution", "Language", ...RUNGS, "Verdict"];

/** The cells that follow a row's path. */
export function classCells(row: Row): string[] {
  if ("error" in row) return ["", ...RUNGS.map(() => ""), verdictOf(row)];
  return [row.outcome.identity.language ?? "", ...signsOf(row.outcome), verdictOf(row)];
}

export function mismatch(expected: number | null, answer: Answer): string {
  const result = String(got(answer)).replace(/: $/, "") + placeOf(answer);
  return printable(`expected ${expected ?? "a refusal"}, got ${result}`);
}

/** A finding's game in marks, with what should have come back and what did. */
export function example({ cells, expected, answer }: Finding, { textOf }: Outcome): string {
  return `${expected === null ? textOf(cells) : asMarks(cells)}    ${mismatch(expected, answer)}`;
}

/** The lines that go under a finding's rule. A test, if there is one, shows how the game was given. */
export function evidence(finding: Finding, outcome: Outcome): string[] {
  const { cells, game, test, earlier } = finding;
  const [line, input] = [example(finding, outcome), outcome.textOf(cells)];
  const lines = [
    line,
    ...(earlier ? [`After the game ${asMarks(earlier)}`] : []),
    ...(test || line.startsWith(input) ? [] : [`Given as ${input}`]),
  ];
  if (!game) return lines;
  const sums = game.frames.map((_, index) => explainFrame(game, index));
  const marked = sums.filter((_, index) => game.frames[index]?.kind !== "open");
  const scoring = sums.filter((_, index) => game.frames[index]?.score);
  return [...lines, ...(marked.length > 0 ? marked : scoring), ...formatCard(game).split("\n")];
}
