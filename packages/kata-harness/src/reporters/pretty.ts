import { stripVTControlCharacters } from "node:util";
import picocolors from "picocolors";
import type { Outcome } from "../check/outcome.js";
import type { Row } from "../check/path.js";
import { count, type Verdict } from "../check/verdict.js";
import { isInMarks } from "../games/spellings.js";
import type { Reporter, Style } from "./reporter.js";
import { evidence, example, heading, mismatch, printable } from "./wording.js";

export const pretty: Reporter = { one, several };

function tick(good: boolean, { colour }: Style): string {
  const { green, red } = picocolors.createColors(colour);
  return good ? green("✓") : red("✗");
}

function one(outcome: Outcome, style: Style): string {
  const { identity, spelling, suites, findings } = outcome;
  const { bold } = picocolors.createColors(style.colour);
  const summary = ({ name, verdicts }: Outcome["suites"][number]) => {
    const { passed, failed, skipped } = count(verdicts);
    const notRun = skipped > 0 ? `, ${skipped} not run` : "";
    return `${tick(passed === verdicts.length, style)} ${name}: ${passed} passed, ${failed} failed${notRun}`;
  };
  const blocks = [
    ...(style.everyCase
      ? [
          [`No solution was named, so this checks ${identity.called}.`],
          ...suites.map(({ verdicts }) => caseLines(verdicts, style)),
        ]
      : [heading(outcome)]),
    suites.map(summary),
    ...findings.map((finding) => [
      `${tick(false, style)} ${bold(printable(finding.rule))}`,
      ...evidence(finding, spelling).map((line) => `  ${line}`),
    ]),
    style.everyCase ? [] : spellingAdvice(outcome),
  ];
  return blocks
    .filter(({ length }) => length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

function caseLines(verdicts: readonly Verdict[], style: Style): string[] {
  return aligned(
    verdicts.map(({ name, line, expected, result, status }) => {
      const passed = status === "passed";
      const score = passed ? String(expected ?? "refused").padStart(3) : mismatch(expected, result);
      return [`${tick(passed, style)} ${name}`, line, score];
    }),
  );
}

function spellingAdvice({ ok, spelling, choices }: Outcome): string[] {
  if (spelling.name === "kata" || choices.length === 1) return [];
  if (!ok) return ["If the solution takes another spelling, name it with --spelling."];
  const couldBeKata = isInMarks(spelling) && choices.some(({ name }) => name === "kata");
  return couldBeKata
    ? ["That is not the kata's own spelling: --spelling kata would hold it to that."]
    : [];
}

function several(rows: readonly Row[], style: Style): string {
  const cells = rows.map((row) => {
    const path = printable(row.path);
    if ("error" in row)
      return [path, "", `${tick(false, style)} not run`, printable(row.error.split("\n")[0] ?? "")];
    const {
      ok,
      identity,
      spelling,
      findings: [first],
    } = row.outcome;
    const mistake = first ? `${printable(first.rule)}: ${example(first, spelling)}` : "";
    return [
      path,
      identity.language ?? "",
      `${tick(ok, style)} ${ok ? "passed" : "failed"}`,
      mistake,
    ];
  });
  const tally = (verdict: string) =>
    `${cells.filter((row) => row[2]?.endsWith(verdict)).length} ${verdict}`;
  const table = aligned([["Solution", "Language", "Verdict", "First mistake"], ...cells]);
  return [...table, "", ["passed", "failed", "not run"].map(tally).join(", ")].join("\n");
}

/** Rows of cells, in columns. */
function aligned(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (cell = "") => stripVTControlCharacters(cell).normalize().length;
  const widths =
    rows[0]?.map((_, column) => Math.max(...rows.map((row) => widthOf(row[column])))) ?? [];
  const pad = (cell: string, column: number) =>
    cell + " ".repeat((widths[column] ?? 0) - widthOf(cell));
  return rows.map((row) => row.map(pad).join("  ").trimEnd());
}
