import type { Report } from "../report.js";
import type { Outcome } from "../run.js";
import { got } from "../solutions/answer.js";
import { count } from "../verdict.js";
import { printable } from "./text.js";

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
