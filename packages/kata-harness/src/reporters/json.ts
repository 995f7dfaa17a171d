import { printable } from "tenpin-text/printable";
import { ladderOf, nextRung, rungOfFinding } from "../check/ladder.js";
import { type Outcome, verdictsIn } from "../check/outcome.js";
import type { Report } from "../check/report.js";
import { count } from "../check/verdict.js";
import type { Finding } from "../diagnosis/finding.js";
import { got, placeOf } from "../games/answer.js";
import type { Reporter } from "./reporter.js";
import { MAY_BE_FOREIGN } from "./wording.js";

const MISHAPS: Record<string, string> = {
  exception: "throws",
  crash: "crashes",
  hang: "never ends",
};

export const json: Reporter = {
  one: (outcome) => printable(JSON.stringify(toReport(outcome))),
  several(rows) {
    const ok = rows.every((row) => "outcome" in row && row.outcome.ok);
    const solutions = rows.map((row) =>
      "outcome" in row ? { path: row.path, ...toReport(row.outcome) } : row,
    );
    return printable(JSON.stringify({ ok, solutions }));
  },
};

export function toReport(outcome: Outcome): Report {
  const { ok, identity, spelling, suites, findings, mayBeForeign } = outcome;
  const ladder = ladderOf(verdictsIn(outcome), findings);
  return {
    ok,
    spelling: spelling.name,
    suites: suites.map(({ name, verdicts }) => {
      const { passed, failed, skipped } = count(verdicts);
      return { name, passed, failed, ...(skipped > 0 && { skipped }) };
    }),
    steps: ladder.map(({ name, passed, failed }) => ({ name, passed, failed })),
    next: nextRung(ladder) ?? null,
    failures: findings.map((finding) => ({
      rule: ruleOf(finding),
      input: spelling.write(finding.cells),
      expected: finding.expected,
      got: got(finding.answer),
      step: rungOfFinding(finding) ?? null,
      ...(finding.test && { test: finding.test }),
    })),
    ...(mayBeForeign && { warning: MAY_BE_FOREIGN.join(" ") }),
    ...identity,
  };
}

/** `got` is only what came back, so the place that it came from goes with the rule. */
function ruleOf({ rule, answer, game }: Finding): string {
  const mishap = game && MISHAPS[answer.kind];
  return mishap ? `${rule.name}, but this game ${mishap}${placeOf(answer)}` : rule.name;
}
