// For a terminal: a learner's next step, or a class at a glance.
import picocolors from "picocolors";
import type { Outcome } from "../check/outcome.js";
import type { Row } from "../check/path.js";
import type { Verdict } from "../check/verdict.js";
import type { Finding } from "../diagnosis/finding.js";
import { heightOf, RUNGS } from "../games/ladder.js";
import { isInMarks } from "../games/spellings.js";
import { aligned, shortened, wrapped } from "./layout.js";
import type { Reporter, Style } from "./reporter.js";
import {
  ADD_THIS_TEST,
  CLASS_HEADINGS,
  classCells,
  countsLine,
  evidence,
  example,
  heading,
  ladderLine,
  mismatch,
  paragraphs,
  printable,
  printableLines,
  tallyLine,
} from "./wording.js";

const WIDTH = 100;
/** What the other columns of a class's table leave. */
const LONGEST_PATH = 42;

export const pretty: Reporter = { one, several };

function one(outcome: Outcome, style: Style): string {
  if (style.isOurOwn) return ourOwn(outcome, style);
  const { findings } = outcome;
  const shown = style.all ? findings : findings.slice(0, 1);
  const more = findings.length - shown.length;
  const hint = `--all shows ${more} more ${more === 1 ? "mistake" : "mistakes"}.`;
  return paragraphs([
    heading(outcome),
    ladderLine(outcome).map((line) => coloured(line, style)),
    ...shown.flatMap((finding) => lesson(finding, outcome, style)),
    [coloured(countsLine(outcome), style), ...(more > 0 ? [hint] : []), ...spellingAdvice(outcome)],
  ]);
}

function lesson(finding: Finding, outcome: Outcome, { colour }: Style): string[][] {
  const { bold } = picocolors.createColors(colour);
  const { rule, test } = finding;
  return [
    [bold(rule.name), ...evidence(finding, outcome).map((line) => `  ${line}`)],
    ...(test ? [[ADD_THIS_TEST], printableLines(test).map((line) => `    ${line}`)] : []),
  ];
}

/** One that fails from the start may have been given its games in the wrong way. */
function spellingAdvice({ ok, spelling, choices, findings: [first] }: Outcome): string[] {
  if (["kata", "rolls"].includes(spelling.name) || choices.length === 1) return [];
  if (first && first.expected !== null && heightOf(first.cells) < RUNGS.indexOf("spare"))
    return ["If the solution takes another spelling, name it with --spelling."];
  const couldBeKata = isInMarks(spelling) && choices.some(({ name }) => name === "kata");
  return ok && couldBeKata
    ? ["That is not the kata's own spelling: --spelling kata would hold it to that."]
    : [];
}

function ourOwn(outcome: Outcome, style: Style): string {
  const caseRow = ({ name, line, expected, result, status }: Verdict): string[] =>
    status === "passed"
      ? [`✓ ${name}`, line, String(expected ?? "refused").padStart(3)]
      : [`✗ ${name}`, line, mismatch(expected, result)];
  const report = paragraphs([
    [`No solution was named, so this checks ${outcome.identity.called}.`],
    ...outcome.suites.map(({ verdicts }) => aligned(verdicts.map(caseRow))),
    [countsLine(outcome)],
    ["To check your own, name its folder or its file: tenpin-kata ."],
  ]);
  return coloured(report, style);
}

function several(rows: readonly Row[], style: Style): string {
  const cells = rows.map((row) => [
    shortened(printable(row.path), LONGEST_PATH),
    ...classCells(row),
  ]);
  return paragraphs([
    aligned([CLASS_HEADINGS, ...cells]).map((line) => coloured(line, style)),
    ...rows.map((row) => remarksOn(row, style)),
    [tallyLine(rows)],
  ]);
}

/** What a coach needs to know of a row that did not pass. */
function remarksOn(row: Row, { colour, all }: Style): string[] {
  const { bold } = picocolors.createColors(colour);
  if ("outcome" in row && row.outcome.ok) return [];
  const lines =
    "error" in row
      ? printableLines(row.error.split("\n\n")[0] as string)
      : [
          printable(`Called: ${row.outcome.identity.called}`),
          ...row.outcome.findings
            .slice(0, all ? undefined : 1)
            .flatMap((finding) => [finding.rule.name, example(finding, row.outcome)]),
        ];
  return [
    ...wrapped(printable(row.path), WIDTH).map(bold),
    ...lines.flatMap((line) => wrapped(line, WIDTH - 2)).map((line) => `  ${line}`),
  ];
}

function coloured(text: string, { colour }: Style): string {
  const { green, red } = picocolors.createColors(colour);
  return text.replaceAll("✓", green("✓")).replaceAll("✗", red("✗"));
}
