// A learner does the kata a step at a time, and is told the next.
import { score } from "@tenpin/core";
import { describe, expect, test } from "vitest";
import { check } from "../dist/index.js";
import { checkPath } from "../src/check/path.js";
import { cellsOf, wholeGame } from "../src/games/cells.js";
import { broughtDown, RUNGS, rungOf } from "../src/games/ladder.js";
import { pretty } from "../src/reporters/pretty.js";
import { searchIn } from "./fake-project.js";
import { folder, PATIENT, QUICK, RULES, reportIn } from "./kata.js";

test.each([
  ["--", "gutter"],
  ["-- -9", "open"],
  ["-/", "spare"],
  ["5/ X", "strike"],
  ["-- -- -- -- -- -- -- -- X 9-", "strike"],
  ["-- -- -- -- -- -- -- -- -- 5/-", "tenth"],
  ["X X X X X X X X X X--", "tenth"],
])("%s is on the step %s", (line, rung) => {
  expect(rungOf(cellsOf(wholeGame(line)))).toBe(rung);
});

test("a game that is brought down keeps all that its new step allows", () => {
  const cells = cellsOf(wholeGame("X 7/ 9- X -8 -/ -6 X X X81"));
  const lines = RUNGS.slice(0, -1).map((rung) => cellsOf(broughtDown(cells, rung)));
  expect(lines.map((line) => line.map(({ marks }) => marks).join(" "))).toEqual([
    "-- -- -- -- -- -- -- -- -- --",
    "9- 7- 9- 9- -8 -- -6 9- 9- 9-",
    "9- 7/ 9- 9- -8 -/ -6 9- 9- 9-",
    "X 7/ 9- X -8 -/ -6 X X 9-",
  ]);
});

/** A scorer of pin counts that knows only so much. */
function knowing({ spare, strike, tenth }) {
  return (balls) => {
    let total = 0;
    for (let at = 0, frame = 1; tenth ? frame <= 10 : at < balls.length; frame++) {
      const [first, second = 0, third = 0] = balls.slice(at);
      if (first === 10 && !strike) throw new RangeError("no strikes yet");
      const isMarked = first === 10 || (spare && first + second === 10);
      total += first + second + (isMarked ? third : 0);
      at += first === 10 ? 1 : 2;
    }
    return total;
  };
}

describe("the next step", () => {
  test.each([
    ["gutter", () => undefined, /^A game of all misses/],
    ["open", () => 0, /^An open frame/],
    ["spare", knowing({}), /^A spare scores/],
    ["strike", knowing({ spare: true }), /^A strike scores .*throws/],
    ["tenth", knowing({ spare: true, strike: true }), /^A spare in the tenth/],
  ])("is %s, and so is that of the first failure", async (step, scorer, rule) => {
    const { next, steps, failures } = await check(scorer, { spelling: "pins" });
    expect([next, failures[0].step]).toEqual([step, step]);
    expect(failures[0].rule).toMatch(rule);
    expect(steps.findIndex(({ failed }) => failed > 0)).toBe(RUNGS.indexOf(step));
    const heights = failures.map((failure) => RUNGS.indexOf(failure.step));
    expect(heights).toEqual(heights.toSorted());
  });

  test("is none for a right solution, whose every game is on some step", async () => {
    const { next, steps } = await check(score);
    expect([next, steps.map(({ name }) => name)]).toEqual([null, RUNGS]);
    expect(steps.reduce((sum, { passed }) => sum + passed, 0)).toBe(14 + RULES);
  });

  test("is a mistake in the spares, though every game of the suites that has it also has a strike", async () => {
    const scorer = (balls) => {
      const hasMissSpare = balls.some((pins, at) => at % 2 === 1 && pins === 10 && !balls[at - 1]);
      return knowing({ spare: true })(balls) + Number(hasMissSpare);
    };
    expect(await check(scorer, { spelling: "pins" })).toMatchObject({
      next: "spare",
      failures: [
        { rule: expect.stringContaining("second ball is a spare") },
        { step: "strike" },
        { step: "tenth" },
      ],
    });
  });
});

const ADDS_UP = `export class Game {
  #total = 0;
  roll(pins) { this.#total += pins; }
  score() { return this.#total; }
}`;

test("the report has the ladder, one mistake and its test; and the rest on request", async () => {
  const outcome = await checkPath(folder({ "game.js": ADDS_UP }), { timeout: PATIENT });
  const lines = (await pretty.one(outcome, { colour: false })).split("\n");
  expect(lines.filter((line) => !/[│─]/.test(line))).toEqual([
    "Solution: game.js (JavaScript)",
    "Called:   new Game(), roll(pins) for each ball, score()",
    "",
    "✓ gutter  ✓ open  ✗ spare  · strike  · tenth",
    "",
    "A spare scores 10 plus the next ball",
    "  5/ 1- -- -- -- -- -- -- -- --    expected 12, got 11",
    "  Frame 1: spare, 10 + 1 = 11",
    "",
    "Add this test, and make it pass:",
    "",
    '    test("a spare adds the next ball", () => {',
    "      const game = new Game();",
    "      for (const pins of [5, 5, 1, ...Array(17).fill(0)]) {",
    "        game.roll(pins);",
    "      }",
    "      expect(game.score()).toBe(12);",
    "    });",
    "",
    expect.stringMatching(/^✗ kata: \d+ passed, \d+ failed {2}✗ rules: \d+ passed, \d+ failed$/),
    "--all shows 1 more mistake.",
  ]);
  expect(await pretty.one(outcome, { colour: false, all: true })).toMatch(
    /A spare scores.*A strike scores/s,
  );
});

test("a test is not given the name of one that the project has", async () => {
  const files = {
    "game.js": ADDS_UP,
    "game.test.js": 'test("A spare adds the next ball", () => {})',
  };
  const { failures } = await reportIn(files, ".", QUICK);
  expect(failures[0].test).toContain('"a spare adds the next ball 2"');
});

test.each([
  ["", "kata"],
  ['score("--------------------")', "compact"],
  ['score("-".repeat(20))', "compact"],
  ['score("00 00 00 00 00 00 00 00 00 00")', "kata-zero"],
  ["score(Array(20).fill(0))", "pins"],
  ["score([0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0])", "pins"],
  ["score(Array(10).fill([0, 0]))", "frames"],
  ['score(["--", "--", "--", "--", "--", "--", "--", "--", "--", "--"])', "frame-marks"],
])("a stub whose test is %j is given games as %s", async (call, spelling) => {
  const stub = () => {
    function score(_game) {
      return 0;
    }
    return { score };
  };
  expect(await searchIn({ "game.js": stub, "game.test.js": call })).toMatchObject({ spelling });
});
