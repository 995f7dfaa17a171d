import type { Outcome } from "../check/outcome.js";
import { count, type Verdict } from "../check/verdict.js";
import { evidence, mismatch } from "./wording.js";

/** A test case for each item. The first that fails carries the diagnosis, where CI will show it. */
export function junit({ suites, findings }: Outcome): string {
  const all = suites.flatMap(({ verdicts }) => verdicts);
  const firstFailure = all.find(({ status }) => status === "failed");
  const diagnosis = findings
    .map((finding) => [finding.rule, ...evidence(finding)].join("\n"))
    .join("\n\n");

  const testCase = (suite: string, verdict: Verdict) => {
    const { item, result, status } = verdict;
    const tag = `testcase classname="${suite}" name="${xml(`${item.name}: ${item.line}`)}"`;
    if (status === "passed") return `<${tag}/>`;
    if (status === "skipped") return `<${tag}><skipped/></testcase>`;
    const message = xml(mismatch(item.expected, result));
    const body = verdict === firstFailure ? xml(diagnosis) : "";
    return `<${tag}><failure message="${message}">${body}</failure></testcase>`;
  };
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="tenpin-kata" ${totals(all)}>`,
    ...suites.flatMap(({ name, verdicts }) => [
      `  <testsuite name="${name}" ${totals(verdicts)}>`,
      ...verdicts.map((verdict) => `    ${testCase(name, verdict)}`),
      "  </testsuite>",
    ]),
    "</testsuites>",
  ].join("\n");
}

function totals(verdicts: readonly Verdict[]): string {
  const { failed, skipped } = count(verdicts);
  return `tests="${verdicts.length}" failures="${failed}" skipped="${skipped}"`;
}

function xml(text: string): string {
  return text.replace(/[<>&"]/g, (char) => `&#${char.charCodeAt(0)};`);
}
