import { type Answer, isRefusal, UNASKED } from "../games/answer.js";
import type { Case } from "../suites/case.js";

/** How a solution did on one case. */
export interface Verdict extends Case {
  /** One for each game that the case asks about. */
  readonly answers: readonly Answer[];
  /** What they come to. */
  readonly result: Answer;
  readonly status: "passed" | "failed" | "skipped";
}

export function judge({ name, line, asks, expected }: Case, answers: readonly Answer[]): Verdict {
  const [first = UNASKED, less = { kind: "number", value: 0 }] = answers;
  // The second game is the easier, so it may have been the last to be asked.
  const isUnrun = first.kind === "unasked" && less.kind !== "number";
  let result = first.kind === "number" || isUnrun ? less : first;
  if (first.kind === "number" && less.kind === "number") {
    result = { kind: "number", value: first.value - less.value };
  }
  const right =
    expected === null ? isRefusal(result) : result.kind === "number" && result.value === expected;
  const status = result.kind === "unasked" ? "skipped" : right ? "passed" : "failed";
  return { name, line, asks, expected, answers, result, status };
}

export function count(verdicts: readonly Verdict[]): Record<Verdict["status"], number> {
  const counts = { passed: 0, failed: 0, skipped: 0 };
  for (const { status } of verdicts) counts[status]++;
  return counts;
}
