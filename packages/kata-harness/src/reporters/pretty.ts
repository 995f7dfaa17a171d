// For a terminal: a learner's next step.
import { failsFromTheStart, type Outcome } from "../check/outcome.js";
import type { Finding } from "../diagnosis/finding.js";
import { isInMarks } from "../games/spellings.js";
import { bold, coloured } from "./colour.js";
import type { Reporter, Style } from "./reporter.js";
import {
  ADD_THIS_TEST,
  countsLine,
  evidence,
  heading,
  ladderLine,
  paragraphs,
  printableLines,
} from "./wording.js";

/** What measures text is slow to load, and a learner's report needs none of it. */
const tables = (): Promise<typeof import("./pretty-tables.js")> => import("./pretty-tables.js");

export const pretty: Reporter = {
  one: async (outcome, style) =>
    style.isOurOwn ? (await tables()).examplesTable(outcome, style) : nextStep(outcome, style),
  several: async (rows, style) => (await tables()).classTable(rows, style),
};

function nextStep(outcome: Outcome, style: Style): string {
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

function lesson(finding: Finding, outcome: Outcome, style: Style): string[][] {
  const { rule, test } = finding;
  return [
    [bold(rule.name, style), ...evidence(finding, outcome).map((line) => `  ${line}`)],
    ...(test ? [[ADD_THIS_TEST], printableLines(test).map((line) => `    ${line}`)] : []),
  ];
}

function spellingAdvice(outcome: Outcome): string[] {
  const { ok, spelling, choices, mayBeForeign } = outcome;
  if (choices.length === 1 || mayBeForeign || ["kata", "rolls"].includes(spelling.name)) return [];
  if (failsFromTheStart(outcome))
    return ["If the solution takes another spelling, name it with --spelling."];
  const couldBeKata = isInMarks(spelling) && choices.some(({ name }) => name === "kata");
  return ok && couldBeKata
    ? ["That is not the kata's own spelling: --spelling kata would hold it to that."]
    : [];
}
