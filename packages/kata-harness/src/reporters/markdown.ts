// To hand out, or for a CI job's summary. Whatever comes from a solution or its path is set as code,
// where no Markdown, HTML, link or mention takes effect.
import { printable } from "tenpin-text/printable";
import type { Outcome } from "../check/outcome.js";
import type { Row } from "../check/path.js";
import type { Reporter, Style } from "./reporter.js";
import {
  ADD_THIS_TEST,
  CLASS_HEADINGS,
  classCells,
  countsLine,
  evidence,
  heading,
  ladderLine,
  paragraphs,
  printableLines,
  tallyLine,
} from "./wording.js";

export const markdown: Reporter = {
  one: (outcome, style) =>
    several([{ path: outcome.identity.file ?? outcome.identity.called, outcome }], style),
  several,
};

function several(rows: readonly Row[], style: Style): string {
  const tableRow = (cells: readonly string[]): string => `| ${cells.join(" | ")} |`;
  return paragraphs([
    ["# Bowling Game Kata"],
    [
      tableRow(CLASS_HEADINGS),
      tableRow(CLASS_HEADINGS.map(() => "---")),
      ...rows.map((row) => tableRow([inCell(row.path), ...classCells(row)])),
    ],
    [tallyLine(rows)],
    ...rows.flatMap((row) => [
      [`## ${span(row.path)}`],
      ...("error" in row ? [block(printableLines(row.error))] : section(row.outcome, style)),
    ]),
  ]);
}

function section(outcome: Outcome, { all }: Style): string[][] {
  const language = outcome.identity.language?.toLowerCase().replace("#", "sharp");
  return [
    block(heading(outcome)),
    ladderLine(outcome),
    ...outcome.findings
      .slice(0, all ? undefined : 1)
      .flatMap((finding) => [
        [`### ${finding.rule.name}`],
        block(evidence(finding, outcome)),
        ...(finding.test ? [[ADD_THIS_TEST], block(printableLines(finding.test), language)] : []),
      ]),
    [countsLine(outcome)],
  ];
}

function block(lines: readonly string[], language = "text"): string[] {
  const fence = fenceFor(lines.join("\n"), 3);
  return [fence + language, ...lines, fence];
}

function span(text: string): string {
  const fence = fenceFor(text, 1);
  const space = text.includes("`") ? " " : "";
  return fence + space + printable(text) + space + fence;
}

/** A bar ends a cell even within code, unless it is escaped. */
function inCell(text: string): string {
  return span(text).replaceAll("|", "\\|");
}

/** More backticks than any run of them in the text. */
function fenceFor(text: string, fewest: number): string {
  const runs = text.match(/`+/g) ?? [];
  return "`".repeat(Math.max(fewest, ...runs.map(({ length }) => length + 1)));
}
