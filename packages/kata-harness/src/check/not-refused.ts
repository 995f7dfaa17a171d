// What the validation suite found.
import type { Finding } from "../diagnosis/finding.js";
import { IN_TIME } from "../diagnosis/rules.js";
import { type Answer, isHang } from "../games/answer.js";
import type { Cell } from "../games/cells.js";
import type { Verdict } from "./verdict.js";

/**
 * The first bad line of each kind that got through. A time-out is told only once its line has had
 * the full time, which `askAlone` allows; so only one is, and none if the `mistakes` have one.
 */
export async function notRefused(
  verdicts: readonly Verdict[],
  mistakes: readonly Finding[],
  askAlone: (cells: readonly Cell[]) => Promise<Answer>,
): Promise<Finding[]> {
  const found = firstOfEachKind(verdicts);
  const late = [...mistakes, ...found].find(({ answer }) => isHang(answer));
  const findings: Finding[] = [];
  for (const finding of found) {
    if (!isHang(finding.answer)) findings.push(finding);
    else if (finding === late) {
      const answer = await askAlone(finding.cells);
      findings.push(isHang(answer) ? { ...finding, answer } : { ...finding, rule: IN_TIME });
    }
  }
  return findings;
}

function firstOfEachKind(verdicts: readonly Verdict[]): Finding[] {
  return verdicts
    .filter(({ expected, status }) => expected === null && status === "failed")
    .filter(({ name }, index, all) => all[index - 1]?.name !== name)
    .map(({ name, asks: [cells = []], result }) => ({
      rule: { name, title: name },
      cells,
      expected: null,
      answer: result,
    }));
}
