import type { Outcome } from "../check/outcome.js";
import type { Report } from "../check/report.js";
import { count } from "../check/verdict.js";
import { got } from "../games/answer.js";
import { printable } from "./wording.js";

export function toReport({ ok, spelling, suites, findings }: Outcome): Report {
  return {
    ok,
    spelling: spelling.name,
    suites: suites.map(({ name, verdicts }) => {
      const { passed, failed, skipped } = count(verdicts);
      return { name, passed, failed, ...(skipped > 0 && { skipped }) };
    }),
    failures: findings.map(({ rule, input, game, answer }) => ({
      rule,
      input,
      expected: game?.total ?? null,
      got: got(answer),
    })),
  };
}

export function json(outcome: Outcome): string {
  return printable(JSON.stringify(toReport(outcome)));
}
