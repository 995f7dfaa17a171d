import type { Outcome } from "../check/outcome.js";
import type { Report } from "../check/report.js";
import { count } from "../check/verdict.js";
import { got } from "../games/answer.js";
import type { Reporter } from "./reporter.js";
import { printable } from "./wording.js";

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

export function toReport({ ok, identity, spelling, suites, findings }: Outcome): Report {
  return {
    ok,
    spelling: spelling.name,
    suites: suites.map(({ name, verdicts }) => {
      const { passed, failed, skipped } = count(verdicts);
      return { name, passed, failed, ...(skipped > 0 && { skipped }) };
    }),
    failures: findings.map(({ rule, cells, expected, answer }) => {
      return { rule, input: spelling.write(cells), expected, got: got(answer) };
    }),
    ...identity,
  };
}
