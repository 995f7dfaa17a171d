import picocolors from "picocolors";
import { cellsOf, wholeGame } from "../games.js";
import type { Outcome } from "../run.js";
import { asText } from "../spellings.js";
import { count, type Verdict } from "../verdict.js";
import { evidence, mismatch } from "./text.js";

export interface Style {
  readonly colour: boolean;
  /** List every case, and not only the counts. */
  readonly everyCase: boolean;
}

const SAMPLE = "X 7/ 9- X -8 8/ -6 X X X 81";

export function pretty({ ok, spelling, suites, findings }: Outcome, style: Style): string {
  const { green, red, bold } = picocolors.createColors(style.colour);
  const tick = (good: boolean) => (good ? green("✓") : red("✗"));

  const caseLines = (verdicts: Verdict[]) => {
    const widest = (part: "name" | "line") =>
      Math.max(...verdicts.map(({ trial }) => trial[part].length));
    return verdicts.map(({ trial, result, status }) => {
      const passed = status === "passed";
      const score = passed
        ? String(trial.expected ?? "refused").padStart(3)
        : mismatch(trial.expected, result);
      return `${tick(passed)} ${trial.name.padEnd(widest("name"))}  ${trial.line.padEnd(widest("line"))}  ${score}`;
    });
  };
  const summary = ({ name, verdicts }: Outcome["suites"][number]) => {
    const { passed, failed, skipped } = count(verdicts);
    const notRun = skipped > 0 ? `, ${skipped} not run` : "";
    return `${tick(passed === verdicts.length)} ${name}: ${passed} passed, ${failed} failed${notRun}`;
  };

  const sample = asText(spelling.write(cellsOf(wholeGame(SAMPLE))));
  const blocks = [
    ...(style.everyCase
      ? suites.map(({ verdicts }) => caseLines(verdicts))
      : [[`Spelling: ${spelling.name}, as in ${sample}`]]),
    suites.map(summary),
    ...findings.map((finding) => [
      `${tick(false)} ${bold(finding.rule)}`,
      ...evidence(finding).map((line) => `  ${line}`),
    ]),
  ];
  if (!ok && spelling.name !== "kata" && !style.everyCase) {
    blocks.push(["If the solution takes another spelling, name it with --spelling."]);
  }
  return blocks.map((lines) => lines.join("\n")).join("\n\n");
}
