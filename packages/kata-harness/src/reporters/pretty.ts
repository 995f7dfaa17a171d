import picocolors from "picocolors";
import type { Outcome } from "../check/outcome.js";
import { count, type Verdict } from "../check/verdict.js";
import { racksOf, wholeGame } from "../games/racks.js";
import { asText } from "../games/spellings.js";
import { evidence, mismatch } from "./wording.js";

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
      Math.max(...verdicts.map(({ item }) => item[part].length));
    return verdicts.map(({ item, result, status }) => {
      const passed = status === "passed";
      const score = passed
        ? String(item.expected ?? "refused").padStart(3)
        : mismatch(item.expected, result);
      return `${tick(passed)} ${item.name.padEnd(widest("name"))}  ${item.line.padEnd(widest("line"))}  ${score}`;
    });
  };
  const summary = ({ name, verdicts }: Outcome["suites"][number]) => {
    const { passed, failed, skipped } = count(verdicts);
    const notRun = skipped > 0 ? `, ${skipped} not run` : "";
    return `${tick(passed === verdicts.length)} ${name}: ${passed} passed, ${failed} failed${notRun}`;
  };

  const sample = asText(spelling.write(racksOf(wholeGame(SAMPLE))));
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
