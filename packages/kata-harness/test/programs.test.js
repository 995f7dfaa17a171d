import { describe, expect, test } from "vitest";
import { kata, local, NODE, QUICK, RULES, refusal, report } from "./kata.js";
import { BY_BALLS, onMissSpare, SUM_BALLS } from "./solutions.js";

const eager = (source) => `${source}
require("readline").createInterface({ input: process.stdin }).on("line", (line) => console.log(score(line)));`;
const atTheEnd = (source) => `${source}
const lines = require("fs").readFileSync(0, "utf8").split("\\n").filter(Boolean);
console.log(lines.map((line) => score(line)).join("\\n"));`;

const program = (source, ...flags) => [[...flags, "--", NODE, "a.cjs"], { "a.cjs": source }];
const saying = (sentence) =>
  eager(BY_BALLS).replace(
    "console.log(score(line))",
    `console.log(\`${sentence.replace("@", "$" + "{score(line)}")}\`)`,
  );

describe("a correct program passes that", () => {
  test.each([
    ["answers line by line", eager(BY_BALLS), "kata"],
    ["answers at the end", atTheEnd(BY_BALLS), "kata"],
    [
      "loses some output to a crash at the end of its input",
      `${atTheEnd(BY_BALLS).replace("console.log(lines.map", 'require("fs").writeSync(1, lines.slice(0, 1000).map').replace('.join("\\n"))', '.join("\\n") + "\\n")')} throw new Error("EOF")`,
      "kata",
    ],
    ["has a banner", `console.log("Bowling 2"); ${eager(BY_BALLS)}`, "kata"],
    [
      "has a banner, and answers in a sentence",
      `console.log("Version 2 is here."); ${saying("Your score is @.")}`,
      "kata",
    ],
    ["is pleased", saying("You scored @ points in 10 frames!"), "kata"],
    ["ends each line with its total", saying("Frame 10: 19 points, total @"), "kata"],
    ["reads /dev/stdin", atTheEnd(BY_BALLS).replace("(0,", '("/dev/stdin",'), "kata"],
    [
      "crashes at the end of its input",
      `${eager(BY_BALLS)}\nprocess.stdin.on("end", () => { throw new Error("EOF") })`,
      "kata",
    ],
    [
      "reads pins",
      eager(
        `function score(line) { const balls = JSON.parse("[" + line.split(" ") + "]"); ${SUM_BALLS} }`,
      ),
      "pins",
    ],
  ])("%s", (_, source, spelling) => {
    expect(report(...program(source))).toMatchObject({
      status: 0,
      spelling,
      called: expect.stringContaining("a.cjs"),
    });
  });

  test("is run for each game", () => {
    const scripts = ["bowling", "adapter"].map((name) => local(`../examples/${name}.awk`));
    const argv = [
      "sh",
      "-c",
      'echo "10 frames:"; echo "$0" | awk -f "$1" -f "$2"',
      "{}",
      ...scripts,
    ];
    expect(report([...QUICK, "--", ...argv])).toMatchObject({
      status: 0,
      spelling: "kata",
    });
  });
});

describe("a program that misbehaves", () => {
  const rarely = (action) => onMissSpare(action).replace('"-/"', '"X -/ X X X 14"');

  test.each([
    ["line by line", eager],
    ["at the end", atTheEnd],
  ])("goes on from the next game after a crash, if it answers %s", (_, answering) => {
    const crashing = kata(["--list", "--suite", "rules"]).stdout.match(
      /^.*X -\/ X X X 14/gm,
    ).length;
    const { suites, failures, status } = report(...program(answering(rarely("process.exit(3)"))));
    expect([suites[1], status]).toEqual([
      { name: "rules", passed: RULES - crashing, failed: crashing },
      1,
    ]);
    expect(failures).toMatchObject([{ got: expect.stringContaining("exit code 3") }]);
  });

  test.each([
    ["an endless loop", "for (;;);", "3", /timed out; --timeout/],
    // With a time-out this long, only the cap can be what stops it.
    [
      "endless output",
      'for (;;) try { require("fs").writeSync(1, "x".repeat(9999)) } catch {}',
      "100",
      /^endless output/,
    ],
  ])("is stopped in %s, which is shrunk", (_, action, seconds, got) => {
    const { suites, failures } = report(
      ...program(eager(onMissSpare(action)), "--timeout", seconds),
    );
    expect(suites[1]).toMatchObject({ failed: 3, skipped: expect.any(Number) });
    expect(failures).toMatchObject([
      { input: "-/ -- -- -- -- -- -- -- -- --", got: expect.stringMatching(got) },
    ]);
  });

  test("is not asked to the end if it never answers", () => {
    const { suites, failures } = report(["--suite", "rules", "--", "true"]);
    expect([suites[0].passed, suites[0].skipped > 900, failures[0].got]).toEqual([
      0,
      true,
      "no output",
    ]);
  });
});

test.each([
  ["an exit", "process.exit(1)", true],
  ["a complaint", 'return "Error in frame 2."', true],
  ["a request", 'return "Please give 10 frames."', true],
  ["a total so far", 'return "3 so far"', true],
  ["a sentence with a score", 'return "You scored 3 points!"', false],
  ["a time-out", "for (;;);", false],
])("whether %s refuses a bad line", (_, action, refuses) => {
  const source = eager(BY_BALLS.replace("{\n", `{ if (line === "12") { ${action} }\n`));
  const { failures } = report(
    ...program(source, "--suite", "validation", "--spelling", "kata", "--timeout", "3"),
  );
  expect(failures.some(({ input }) => input === "12")).toBe(!refuses);
});

test.each([
  [["--", "no-such-interpreter", "{}"], /no-such-interpreter: it was not found/],
  [["--", "sh", "missing.sh"], /cannot run.*missing\.sh/],
])("%j is exit 2, with the cause", (args, cause) => expect(refusal(args)).toMatch(cause));
