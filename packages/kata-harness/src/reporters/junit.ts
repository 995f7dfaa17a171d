// For CI. It keeps to Jenkins's junit-10.xsd, the strictest of the readers.

import { createRequire } from "node:module";
import { printable } from "tenpin-text/printable";
import type xmlbuilder from "xmlbuilder";
import { ladderOf, type Tally } from "../check/ladder.js";
import type { Outcome } from "../check/outcome.js";
import type { Row } from "../check/path.js";
import type { Verdict } from "../check/verdict.js";
import type { Finding } from "../diagnosis/finding.js";
import type { Reporter } from "./reporter.js";
import {
  ADD_THIS_TEST,
  evidence,
  heading,
  mismatch,
  paragraphs,
  printableLines,
} from "./wording.js";

interface Test {
  readonly name: string;
  readonly status: "passed" | "skipped" | "failure" | "error";
  readonly message?: string;
  /** Some readers show only this. */
  readonly body?: string;
}

interface Suite {
  readonly name: string;
  readonly seconds: number;
  readonly properties: Readonly<Record<string, string | undefined>>;
  readonly tests: readonly Test[];
}

export const junit: Reporter = {
  one: (outcome) => document(suitesOf(outcome, "")),
  several: (rows) => document(rows.flatMap(suitesOfRow)),
};

function suitesOfRow(row: Row): Suite[] {
  const name = printable(row.path);
  if ("outcome" in row) return suitesOf(row.outcome, `${name}: `);
  const lines = printableLines(row.error);
  const [message = ""] = lines;
  const only: Test = { name: "can be run", status: "error", message, body: lines.join("\n") };
  return [{ name, seconds: 0, properties: {}, tests: [only] }];
}

function suitesOf(outcome: Outcome, prefix: string): Suite[] {
  const { file, language, called } = outcome.identity;
  return outcome.suites.map(({ name, verdicts, seconds }) => ({
    name: prefix + name,
    seconds,
    properties: { file, language, called },
    tests:
      name === "rules"
        ? ladderOf(verdicts, outcome.findings).map((tally) => testOfRung(tally, outcome))
        : verdicts.map((verdict) => testOfCase(verdict, outcome)),
  }));
}

function testOfCase(verdict: Verdict, outcome: Outcome): Test {
  const name = `${verdict.name}: ${verdict.line}`;
  if (verdict.status !== "failed") return { name, status: verdict.status };
  const message = mismatch(verdict.expected, verdict.result);
  const hasRules = outcome.suites.some((suite) => suite.name === "rules");
  const lessons = outcome.findings
    .slice(0, hasRules ? 0 : 1)
    .flatMap((each) => lesson(each, outcome));
  const body = paragraphs([[inputOf(verdict, outcome), message], heading(outcome), ...lessons]);
  return { name, status: "failure", message, body };
}

function testOfRung({ name, verdicts, findings, passed, failed }: Tally, outcome: Outcome): Test {
  if (failed === 0) return { name, status: passed < verdicts.length ? "skipped" : "passed" };
  const counts = `${passed} passed, ${failed} failed`;
  const firstGame = verdicts
    .filter(({ status }) => status === "failed")
    .slice(0, findings.length > 0 ? 0 : 1)
    .map((verdict) => [inputOf(verdict, outcome), mismatch(verdict.expected, verdict.result)]);
  const lessons = findings.flatMap((finding) => lesson(finding, outcome));
  const body = paragraphs([...lessons, ...firstGame, [counts], heading(outcome)]);
  return { name, status: "failure", message: findings[0]?.rule.name ?? counts, body };
}

function lesson(finding: Finding, outcome: Outcome): string[][] {
  const { rule, test } = finding;
  return [
    [rule.name, ...evidence(finding, outcome)],
    ...(test ? [[ADD_THIS_TEST], printableLines(test)] : []),
  ];
}

function inputOf({ asks }: Verdict, { textOf }: Outcome): string {
  return asks.map(textOf).join(" less ");
}

function document(suites: readonly Suite[]): string {
  // Few checks need it, so the rest are spared its loading.
  const { create }: typeof xmlbuilder = createRequire(import.meta.url)("xmlbuilder");
  const root = create("testsuites", { encoding: "UTF-8" });
  root.attribute({ name: "tenpin-kata", ...totalsOf(suites) });
  for (const suite of suites) {
    const { name, seconds, properties, tests } = suite;
    const skipped = tests.filter(({ status }) => status === "skipped").length;
    const element = root.element("testsuite", { name, ...totalsOf([suite]), skipped });
    const property = Object.entries(properties).flatMap(([key, value]) =>
      value ? { "@name": key, "@value": printable(value) } : [],
    );
    if (property.length > 0) element.element({ properties: { property } });
    // Games are run in batches, so each case has an equal share of its suite's time.
    const time = (seconds / tests.length).toFixed(6);
    for (const { status, message, body, ...test } of tests) {
      const testcase = element.element("testcase", { classname: name, name: test.name, time });
      if (status !== "passed") testcase.element(status, message ? { message } : {}, body);
    }
  }
  return root.end({ pretty: true });
}

function totalsOf(suites: readonly Suite[]): Record<string, number | string> {
  const tests = suites.flatMap((suite) => suite.tests);
  return {
    tests: tests.length,
    failures: tests.filter(({ status }) => status === "failure").length,
    errors: tests.filter(({ status }) => status === "error").length,
    time: suites.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(3),
  };
}
