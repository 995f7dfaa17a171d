import { createRequire } from "node:module";
import type { Builder } from "junit-report-builder";
import type { Outcome } from "../check/outcome.js";
import { asText } from "../games/spellings.js";
import type { Reporter } from "./reporter.js";
import { evidence, heading, mismatch, printable } from "./wording.js";

export const junit: Reporter = {
  one: (outcome) => document((builder) => addSuites(builder, outcome, "")),
  several: (rows) =>
    document((builder) => {
      for (const row of rows) {
        const path = printable(row.path);
        if ("outcome" in row) {
          addSuites(builder, row.outcome, `${path}: `);
          continue;
        }
        const lines = row.error.split("\n").map(printable);
        const only = builder.testSuite().name(path).time(0).testCase();
        only
          .className(path)
          .name("can be run")
          .time(0)
          .error(lines[0], undefined, body([lines]));
      }
    }),
};

function document(fill: (builder: Builder) => void): string {
  // It is slow to load, and few checks need it.
  const builder: Builder = createRequire(import.meta.url)("junit-report-builder").newBuilder();
  fill(builder.name("tenpin-kata"));
  return builder.build();
}

/** The first case that fails carries the diagnosis too, where CI will show it. */
function addSuites(builder: Builder, outcome: Outcome, prefix: string): void {
  const { identity, spelling, suites, findings } = outcome;
  let diagnosis = [
    heading(outcome),
    ...findings.map((finding) => [printable(finding.rule), ...evidence(finding, spelling)]),
  ];
  const rounded = (seconds: number) => Number(seconds.toFixed(6));

  for (const { name, verdicts, seconds } of suites) {
    const suite = builder
      .testSuite()
      .name(prefix + name)
      .time(rounded(seconds));
    for (const key of ["file", "language", "called"] as const) {
      if (identity[key]) suite.property(key, printable(identity[key]));
    }
    for (const { name: about, line, asks, expected, result, status } of verdicts) {
      // Games are run in batches, so each case has an equal share of its suite's time.
      const test = suite
        .testCase()
        .className(prefix + name)
        .name(`${about}: ${line}`)
        .time(rounded(seconds / verdicts.length));
      if (status === "skipped") test.skipped();
      if (status !== "failed") continue;
      const message = mismatch(expected, result);
      const own = [asks.map((cells) => asText(spelling.write(cells))).join(" less "), message];
      test.failure(message).stacktrace(body([own, ...diagnosis]));
      diagnosis = [];
    }
  }
}

/** The library puts a body in a CDATA section, but guards only against the first early end of it. */
function body(paragraphs: readonly (readonly string[])[]): string {
  return paragraphs
    .map((lines) => lines.join("\n"))
    .join("\n\n")
    .replaceAll("]]>", "]]\\u003e");
}
