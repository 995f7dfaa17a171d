// For a terminal: a class at a glance, or each of the kata's examples.
import { printable } from "tenpin-text/printable";
import { type Column, tableLines, wrap } from "tenpin-text/table";
import type { Outcome } from "../check/outcome.js";
import type { Row } from "../check/path.js";
import type { Verdict } from "../check/verdict.js";
import { bold, coloured } from "./colour.js";
import type { Style } from "./reporter.js";
import {
  CLASS_HEADINGS,
  classCells,
  countsLine,
  example,
  MAY_BE_FOREIGN,
  mismatch,
  paragraphs,
  printableLines,
  tallyLine,
} from "./wording.js";

const WIDTH = 100;
/** What the other columns of a class's table leave. */
const LONGEST_PATH = 42;

const EXAMPLE_COLUMNS: Column<Verdict>[] = [
  { title: "Example", value: ({ name, status }) => `${status === "passed" ? "✓" : "✗"} ${name}` },
  { title: "Game", value: ({ line }) => line },
  {
    title: "Score",
    value: ({ expected, result, status }) =>
      status === "passed" ? (expected ?? "refused") : mismatch(expected, result),
    right: true,
  },
];

export function examplesTable(outcome: Outcome, style: Style): string {
  const report = paragraphs([
    [`No solution was named, so this checks ${outcome.identity.called}.`],
    ...outcome.suites.map(({ verdicts }) => table(EXAMPLE_COLUMNS, verdicts, Infinity)),
    [countsLine(outcome)],
    ["To check your own, name its folder or its file: tenpin-kata ."],
  ]);
  return coloured(report, style);
}

export function classTable(rows: readonly Row[], style: Style): string {
  const columns = CLASS_HEADINGS.map(
    (title, at): Column<string[]> => ({ title, value: (cells) => cells[at] ?? "" }),
  );
  const cells = rows.map((row) => [shortened(printable(row.path)), ...classCells(row)]);
  return paragraphs([
    table(columns, cells, WIDTH).map((line) => coloured(line, style)),
    ...rows.map((row) => remarksOn(row, style)),
    [tallyLine(rows)],
  ]);
}

function table<Item>(columns: Column<Item>[], rows: readonly Item[], room: number): string[] {
  return Array.from(tableLines(columns, rows, room), (line) => line.trimEnd());
}

/** It is the end of a path that tells it from the others. */
function shortened(path: string): string {
  const letters = [...path];
  return letters.length <= LONGEST_PATH ? path : `…${letters.slice(1 - LONGEST_PATH).join("")}`;
}

/** What a coach needs to know of a row that did not pass. */
function remarksOn(row: Row, style: Style): string[] {
  if ("outcome" in row && row.outcome.ok) return [];
  const lines =
    "error" in row
      ? printableLines(row.error.split("\n\n")[0] as string)
      : [
          printable(`Called: ${row.outcome.identity.called}`),
          ...(row.outcome.mayBeForeign ? MAY_BE_FOREIGN : []),
          ...row.outcome.findings
            .slice(0, style.all ? undefined : 1)
            .flatMap((finding) => [finding.rule.name, example(finding, row.outcome)]),
        ];
  return [
    ...wrap(printable(row.path), WIDTH).map((line) => bold(line, style)),
    ...lines.flatMap((line) => wrap(line, WIDTH - 2)).map((line) => `  ${line}`),
  ];
}
