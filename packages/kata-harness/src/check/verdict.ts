import { type Answer, isRefusal, UNASKED } from "../games/answer.js";
import type { Case } from "../suites/case.js";

export interface Verdict {
  readonly item: Case;
  /** One for each game that the item asks about. */
  readonly answers: readonly Answer[];
  /** What they come to. */
  readonly result: Answer;
  readonly status: "passed" | "failed" | "skipped";
}

export function judge(item: Case, answers: readonly Answer[]): Verdict {
  const [first = UNASKED, less = { kind: "number", value: 0 }] = answers;
  let result = first.kind === "number" ? less : first;
  if (first.kind === "number" && less.kind === "number") {
    result = { kind: "number", value: first.value - less.value };
  }
  if (result.kind === "unasked") return { item, answers, result, status: "skipped" };
  const right =
    item.expected === null
      ? isRefusal(result)
      : result.kind === "number" && result.value === item.expected;
  return { item, answers, result, status: right ? "passed" : "failed" };
}

export function count(verdicts: readonly Verdict[]): Record<Verdict["status"], number> {
  const counts = { passed: 0, failed: 0, skipped: 0 };
  for (const { status } of verdicts) counts[status]++;
  return counts;
}
