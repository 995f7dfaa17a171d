import { parse, score } from "@tenpin/core";
import { describe, expect, test } from "vitest";
import { run } from "../src/process/run.js";
import { rulesSuite } from "../src/suites/rules-suite.js";
import {
  checkProgram,
  crash,
  DEATHS,
  FOR_EVER,
  isPins,
  lenient,
  leniently,
  meeting,
} from "./fake-program.js";
import { local, NODE, PATIENT, QUICK, RULES, refusal, report } from "./kata.js";
import { BY_BALLS } from "./solutions.js";

const AS_KATA = { spelling: "kata" };
const saying = (sentence) => (line) => sentence.replace("@", score(line));

describe("a correct program passes that", () => {
  test.each([
    ["prints a number for each line", {}],
    ["crashes at the end of its input", { atEnd: "EOF" }],
    ["has a failing exit code once it has scored", { atEnd: (stdin) => stdin && "exit code 4" }],
    ["has a banner", { banner: "Bowling 2" }],
    [
      "scores an empty input, and signs off",
      { ifEmpty: "Score: 0\nNo game", answer: saying("Score: @\nThanks") },
    ],
    ["is pleased", { answer: saying("You scored @ points in 10 frames!") }],
    ["ends each line with its total", { answer: saying("Frame 10: 19 points, total @") }],
    [
      "has a banner, and answers in a sentence",
      { banner: "Version 2 is here.", answer: saying("Your score is @.") },
    ],
  ])("%s", async (_, program) => {
    expect(await checkProgram(program)).toMatchObject({ ok: true, spelling: "kata" });
  });

  test("loses some output to a crash at the end of its input", async () => {
    expect(await checkProgram({ atEnd: "EOF", fits: 1000 })).toMatchObject({ ok: true });
  });

  test.each([{}, { spelling: "kata" }])(
    "prints two lines for its first game alone: %j",
    async (plan) => {
      const answer = (line, at) => (at === 0 ? `Frames: 10\nTotal: ${score(line)}` : undefined);
      expect(await checkProgram({ answer }, { ...QUICK, ...plan })).toMatchObject({ ok: true });
    },
  );

  test("reads pins", async () => {
    const answer = (line) => score(JSON.parse(`[${line.split(" ")}]`));
    expect(await checkProgram({ answer }, QUICK)).toMatchObject({ ok: true, spelling: "pins" });
  });
});

describe("a program that splits its input at each line break", () => {
  const orZero = (form) => (line) => form.replace("@", line ? score(line) : 0);

  test.each([
    ["prints 0 for the empty line at the end", { answer: orZero("@") }],
    ["says more", { answer: orZero("Scoring\nScore: @") }],
    ["counts its games", { answer: (line, at) => orZero(`Game ${at}: @`)(line) }],
    ["has a banner and a farewell", { answer: orZero("@"), banner: "v1.0.0", farewell: "Bye" }],
  ])("passes, and soon, if it %s", async (_, program) => {
    const { ok, starts } = await checkProgram({ ...program, splits: true }, QUICK);
    expect(ok).toBe(true);
    expect(starts).toBeLessThan(20);
  });

  test("is told from one that ends in 0 because that is the score", async () => {
    const program = { ifEmpty: "0", answer: orZero("Frames: 10\n@") };
    expect(await checkProgram(program, QUICK)).toMatchObject({ ok: true });
  });
});

describe("a program that misbehaves", () => {
  test.each([
    ["line by line", false],
    ["at the end", true],
  ])("goes on from the next game after a crash, if it answers %s", async (_, buffers) => {
    const rare = "X -/ X X X 14";
    const crashing = rulesSuite().filter(({ line }) => line.includes(rare)).length;
    const answer = meeting(rare, () => crash("exit code 3"));
    expect(await checkProgram({ answer, buffers })).toMatchObject({
      suites: [{ failed: 0 }, { passed: RULES - crashing, failed: crashing }],
      failures: [{ got: "exit code 3" }],
    });
  });

  test("is not blamed for its crash at the end of input, beside one that a game causes", async () => {
    const answer = (line) => (line.endsWith("/") ? crash("the one mistake") : score(line));
    expect((await checkProgram({ answer, atEnd: "EOF" })).failures).toMatchObject([
      { input: "-- -- -- -- -- -- -- -- -- X 5/", got: "the one mistake" },
    ]);
  });

  describe.each(DEATHS)(
    "is blamed for the game in which it %s, and no other, if it",
    (_, die, got) => {
      test.each([
        ["has a banner", { banner: "Bowling 2" }, "@"],
        [
          "has a long banner, and crashes at the end",
          { banner: "Bowling\nv1.0.0", atEnd: "EOF" },
          "@",
        ],
        ["leaves a line after each answer", {}, "@\n"],
        ["says more before each answer", { atEnd: "EOF" }, "10 frames\n@"],
      ])("%s", async (_, habit, form) => {
        const answer = meeting("X", die, (line) => form.replace("@", lenient(line)));
        expect((await checkProgram({ answer, ...habit })).failures).toMatchObject([
          { input: "X -- -- -- -- -- -- -- -- --", got },
        ]);
      });
    },
  );

  test.each(["Welcome!", "Bowling\nv2"])(
    "is told of an answer that is no number, and soon, if its banner is %j",
    async (banner) => {
      const answer = leniently("X", () => Number.NaN);
      const { failures, starts } = await checkProgram({ answer, banner }, AS_KATA);
      expect(failures[0]).toMatchObject({ input: "X -- -- -- -- -- -- -- -- --", got: "NaN" });
      expect(starts).toBeLessThan(60);
    },
  );

  test.each([0, 1300, 4000])(
    "is stopped in an endless loop, which is shrunk, if it starts in %i ms",
    async (startsIn) => {
      expect(await checkProgram({ answer: meeting("-/", () => FOR_EVER), startsIn })).toMatchObject(
        {
          suites: [{ failed: 0 }, { failed: 3, skipped: expect.any(Number) }],
          failures: [
            {
              rule: expect.stringContaining("never ends"),
              input: "-/ -- -- -- -- -- -- -- -- --",
              got: "timed out",
            },
          ],
        },
      );
    },
  );

  test("is given the games below its loop's step in one start, while its game is shrunk", async () => {
    const firsts = [];
    const answer = (line, at) => {
      if (at === 0) firsts.push(line);
      return /^(\S+ ){9}.\//.test(line) ? FOR_EVER : lenient(line);
    };
    const { failures } = await checkProgram({ answer }, AS_KATA);
    expect(failures[0].input).toBe(`${"-- ".repeat(9)}5/ -`);
    // The spare is tried in each of the nine frames before.
    expect(firsts.filter((line) => /^(-- )*5\/( --)+$/.test(line)).length).toBeLessThan(2);
  });

  test("gets less time once it has answered, and less again after a time-out", async () => {
    const { waits } = await checkProgram({ answer: leniently("X", () => FOR_EVER), startsIn: 10 });
    expect([...new Set(waits)]).toEqual([1270, 145, 5000]);
  });

  test("is not hurried for a banner that comes long before it has started", async () => {
    const { ok, waits } = await checkProgram({ banner: "Bowling 2", startsIn: 4000 }, QUICK);
    expect([ok, waits]).toEqual([true, []]);
  });

  test.each([
    ...["-/", "X", "/"].map((marks) => [marks, undefined]),
    ...["-/", "X", "1", "-"].map((marks) => [marks, "kata"]),
  ])(
    "gets its verdict within three time-outs, if it never ends on meeting %s, with --spelling %s",
    async (marks, spelling) => {
      const answer = leniently(marks, () => FOR_EVER);
      const { ok, time } = await checkProgram({ answer }, { spelling });
      expect(ok).toBe(false);
      expect(time).toBeLessThan(3 * 5000);
    },
  );

  test("gets its verdict as soon, if a simpler game breaks the same rule as its loop", async () => {
    const answer = meeting(
      " X",
      () => FOR_EVER,
      meeting("X", () => 0, lenient),
    );
    const { failures, time } = await checkProgram({ answer }, AS_KATA);
    expect(failures).toMatchObject([{ input: "X -- -- -- -- -- -- -- -- --", got: 0 }]);
    expect(time).toBeLessThan(3 * 5000);
  });

  describe.each([{}, { buffers: true }, { banner: "Bowling 2" }])("and %j", (habit) => {
    test.each([
      ["a spare", /\//],
      ["a strike", /X/],
      ["an extra ball", /^(\S+ ){9}(X|.\/)/],
    ])("has three time-outs for its starts too, if it never ends at %s", async (_, fatal) => {
      const answer = (line) => (fatal.test(line) ? FOR_EVER : lenient(line));
      const { ok, time } = await checkProgram({ answer, startsIn: 50, ...habit }, AS_KATA);
      expect(ok).toBe(false);
      expect(time).toBeLessThan(3 * 5000);
    });
  });

  describe.each([{}, { forEach: true }, { forEach: true, cores: 2 }])("and %j", (habit) => {
    const answer = () => FOR_EVER;

    test.each([
      ["never gets as far as reading", { isStuck: true }],
      ["hangs at any game", { answer, startsIn: 200 }],
      ["hangs at any game, and with none", { answer, startsIn: 200, ifEmpty: FOR_EVER }],
    ])("gets its verdict within three time-outs, if it %s", async (_, program) => {
      const { failures, time } = await checkProgram({ ...program, ...habit });
      expect(failures).toMatchObject([{ step: "gutter", got: "timed out" }]);
      expect(time).toBeLessThan(3 * 5000);
    });
  });

  test.each([
    ["a fifth of the time, if it gets none right", () => FOR_EVER, 1000],
    ["the full time, if it gets any right", meeting("1", () => FOR_EVER), 5000],
  ])(
    "that has hung at its first game gets, for the one that is shown, %s",
    async (_, answer, wait) => {
      const { waits } = await checkProgram({ answer }, AS_KATA);
      expect([waits[0], waits.at(-1)]).toEqual([5000, wait]);
    },
  );

  test.each([{}, { banner: "Bowling 2" }])(
    "is told within three time-outs that it answers and never stops, if it has %j",
    async (habit) => {
      const { failures, time } = await checkProgram({ atEnd: FOR_EVER, startsIn: 50, ...habit });
      expect(failures).toMatchObject([
        { got: expect.stringContaining("does not stop at the end") },
      ]);
      expect(time).toBeLessThan(3 * 5000);
    },
  );

  test.each([
    ["it hangs after a banner", { banner: "Bowling 2", isStuck: true }],
    ["only a game keeps it going", { atEnd: (stdin) => stdin.includes("X") && FOR_EVER }],
  ])("is not told so, if %s", async (_, program) => {
    expect((await checkProgram(program, QUICK)).failures).toMatchObject([{ got: "timed out" }]);
  });

  test("is not failed for a slow game, after another spelling has made it hang", async () => {
    const answer = (line) => (isPins(line) ? score(line.split(" ").map(Number)) : FOR_EVER);
    const timeFor = (line) => (line.startsWith("10 10 10 10 10 10 10 10 10 9 1 7") ? 3000 : 0);
    expect(await checkProgram({ answer, timeFor })).toMatchObject({ ok: true, spelling: "pins" });
  });

  test("is not failed for one game that takes most of the time that is allowed", async () => {
    const timeFor = (line) => (line === "X X X X X X X X X 9/ 7" ? 4500 : 0);
    expect((await checkProgram({ startsIn: 10, timeFor }, { spelling: "kata" })).ok).toBe(true);
  });

  test("is not asked to the end if it keeps crashing", async () => {
    const { suites, next, starts } = await checkProgram(
      { answer: meeting("X", () => crash("no")) },
      AS_KATA,
    );
    expect([suites[0].failed + suites[1].failed, next]).toEqual([3, "strike"]);
    expect(starts).toBeLessThan(40);
  });

  test("is not asked to the end if it never answers", async () => {
    const { suites, failures } = await checkProgram({ answer() {} }, { suites: ["rules"] });
    expect([suites[0].passed, suites[0].skipped > 900, failures[0].got]).toEqual([
      0,
      true,
      "no output",
    ]);
  });
});

describe("a program that is run for each game", () => {
  const inTenth = (line) => (/^(\S+ ){9}(X|.\/)/.test(line) ? FOR_EVER : lenient(line));
  const checkEach = (program) => checkProgram({ forEach: true, ...program }, AS_KATA);

  test("is told of an endless loop within three time-outs, and which steps are unproved", async () => {
    const { time, failures, text } = await checkEach({ answer: inTenth, startsIn: 30 });
    expect(time).toBeLessThan(3 * 5000);
    expect(failures).toMatchObject([{ input: "-- -- -- -- -- -- -- -- -- 5/ -", step: "tenth" }]);
    expect(text).toContain("✓ gutter  ✓ open  · spare  · strike  ✗ tenth");
    expect(text).toMatch(/· rules: \d+ passed, 0 failed, \d+ not run/);
  });

  test("still has every easier game, if it starts quickly", async () => {
    const { text } = await checkEach({ answer: inTenth, startsIn: 1 });
    expect(text).toContain("✓ gutter  ✓ open  ✓ spare  ✓ strike  ✗ tenth");
  });

  test("is not taken further through a suite in which it has hung", async () => {
    const answer = meeting("9/ 8/ 7/ 6/ 5/ 4/ 3/ 2/ 1/ 81", () => FOR_EVER);
    const { suites } = await checkEach({ answer, startsIn: 100 });
    expect(suites[1]).toMatchObject({ failed: 1, skipped: expect.any(Number) });
  });

  test("has every game, however long that takes, if it never hangs", async () => {
    const { suites } = await checkEach({ answer: meeting("-/", () => -1), startsIn: 500 });
    expect(suites[1].passed + suites[1].failed).toBe(RULES);
  });

  test("is not failed for a slow game, at which it was stopped", async () => {
    const timeFor = (line) => (line.startsWith("-- 52 --") ? 4000 : 0);
    expect((await checkEach({ timeFor, startsIn: 300 })).ok).toBe(true);
  });

  test("is told of a loop in the second game of an example, though the first is not run", async () => {
    const answer = (line) => (line.startsWith("-- 52 --") ? FOR_EVER : score(line));
    const { failures } = await checkEach({ answer, startsIn: 300 });
    expect(failures).toMatchObject([{ step: "open", got: "timed out" }]);
  });
});

test.each([
  ["an exit", () => crash("exit code 1"), true],
  ["a complaint", () => "Error in frame 2.", true],
  ["a request", () => "Please give 10 frames.", true],
  ["a total so far", () => "3 so far", true],
  ["a sentence with a score", () => "You scored 3 points!", false],
  ["a time-out", () => FOR_EVER, false],
])("whether %s refuses a bad line", async (_, action, refuses) => {
  const answer = (line) => (line === "12" ? action() : score(line));
  const { failures } = await checkProgram({ answer }, { suites: ["validation"], spelling: "kata" });
  expect(failures.map(({ input }) => input)).toEqual(refuses ? [] : ["12"]);
});

describe("a bad line has the full time", () => {
  const VALIDATION = { suites: ["validation"], spelling: "kata" };

  test("so a slow refusal passes", async () => {
    const timeFor = (line) => (line === "12" ? 4500 : 0);
    expect((await checkProgram({ timeFor, startsIn: 10 }, VALIDATION)).ok).toBe(true);
  });

  test("but only one has, if a program never ends at any", async () => {
    const answer = (line) => (parse(line).problem ? FOR_EVER : score(line));
    const { failures, waits, time } = await checkProgram({ answer, startsIn: 10 }, VALIDATION);
    expect(failures).toMatchObject([{ expected: null, got: "timed out" }]);
    expect(waits.at(-1)).toBe(5000);
    expect(time).toBeLessThan(3 * 5000);
  });
});

describe("a real process", () => {
  const node = (source, limit) => run([NODE, "-e", source], { allow: () => limit });

  test.each([
    ["an endless loop", "for (;;);", 100, /timed out; --timeout/],
    [
      "endless output",
      'for (;;) try { require("fs").writeSync(1, "x".repeat(9999)) } catch {}',
      PATIENT,
      /^endless output/,
    ],
  ])("is stopped in %s", async (_, source, limit, text) => {
    expect((await node(source, limit)).death).toEqual({
      kind: "hang",
      text: expect.stringMatching(text),
    });
  });

  test("that crashes keeps its output, and gives its exit code", async () => {
    expect(await node("console.log(7); process.exitCode = 3", PATIENT)).toMatchObject({
      output: "7\n",
      death: { kind: "crash", text: "a crash (exit code 3)" },
    });
  });

  test.each([
    ["a byte of", 'require("fs").readSync(0, Buffer.alloc(1))', true],
    ["all", 'require("fs").readFileSync(0)', true],
    ["none of", "", false],
  ])("is seen to have read %s its input", async (_, source, hasRead) => {
    const job = { stdin: "12\n34\n", allow: () => PATIENT };
    expect(await run([NODE, "-e", `${source};`], job)).toMatchObject({ hasRead });
  });

  test("gets the games on a stdin that it can open by name", () => {
    const source = `${BY_BALLS}
      const text = require("fs").readFileSync("/dev/stdin", "utf8");
      for (const line of text.trim().split("\\n")) console.log(score(line));`;
    expect(report(["--timeout", "60", "--", NODE, "a.cjs"], { "a.cjs": source })).toMatchObject({
      status: 0,
      called: expect.stringContaining("a.cjs"),
    });
  });

  test("is run for each game", () => {
    const scripts = ["bowling", "adapter"].map((name) => local(`../examples/${name}.awk`));
    const script = 'echo "10 frames:"; echo "$0" | awk -f "$1" -f "$2"';
    expect(report(["--suite", "kata", "--", "sh", "-c", script, "{}", ...scripts])).toMatchObject({
      status: 0,
      spelling: "kata",
    });
  });

  test.each([
    [["--", "no-such-interpreter", "{}"], /no-such-interpreter: it was not found/],
    [["--", "sh", "missing.sh"], /cannot run.*missing\.sh/],
  ])("%j is exit 2, with the cause", (args, cause) => expect(refusal(args)).toMatch(cause));
});
