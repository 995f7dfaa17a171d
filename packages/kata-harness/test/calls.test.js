// What is said of a solution whose call is in doubt, or that cannot be called.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { kata, local, QUICK, reportIn, reportOn } from "./kata.js";
import { BY_BALLS, GAMES, SUM_BALLS } from "./solutions.js";
import { needs, toolchainOf } from "./toolchains.js";

const ADD_UP = `const addUp = (balls) => { ${SUM_BALLS} };`;

test("a call is chosen with no regard to what an earlier trial left behind", async (context) => {
  needs(context, "python3");
  expect(await reportOn(local("fixtures/solutions/keeps-state.py"), QUICK)).toMatchObject({
    called: "Game(), knock(pins) for each ball, tally()",
    failures: [{ rule: expect.stringMatching(/^State/) }],
  });
});

test.each(["two-extra-methods.mjs", "extra-ball.mjs"])(
  "a failure in the tenth is not blamed on %s, which has a method for it",
  (path) =>
    expect(reportOn(local(`fixtures/calls/${path}`), QUICK)).rejects.toThrow("may want the tenth"),
);

test("a line that is wrong as kata and right as sheet is not judged, if nothing says which is meant", async () => {
  const source = readFileSync(local("fixtures/solutions/never-wrong-sheet-or-kata.js"), "utf8");
  await expect(reportIn({ "a.js": source.replace(/^.*/, "") }, "a.js")).rejects.toThrow(
    /--spelling kata-zero .*\n.*--spelling sheet-zero /,
  );
});

test("a read that fails is not blamed while an equal of it passes", async () => {
  await expect(reportOn(local("fixtures/calls/two-reads.mjs"), QUICK)).rejects.toThrow(
    /--function Game.getTotal --roll roll +# fails\n.*--function Game.totals --roll roll +# passes$/,
  );
});

describe("where tests use both a wrong read and a right one", () => {
  const files = (members, read) => ({
    "game.mjs": `${ADD_UP}
export class Game {
  balls = [];
  sheet = [];
  ${members}
}`,
    "game.test.mjs": `import { Game } from "./game.mjs";
test("a perfect game", () => { const game = new Game(); game.roll(10); expect([game.getTotal(), ${read}]).toEqual([300, 300]); });`,
  });
  const ROLL = "roll(pins) { this.balls.push(pins); }\n";
  const WRONG = "addUp(this.balls.map((pins) => (pins === 7 ? 6 : pins)))";
  const SHEET = "[...Array(9).fill(0), addUp(this.balls)]";

  test.each([
    [
      "each ball",
      `roll(pins) { this.balls.push(pins); this.sheet = ${SHEET}; }\ngetTotal() { return ${WRONG}; }`,
    ],
    ["the function", `${ROLL} getTotal() { this.sheet = ${SHEET}; return ${WRONG}; }`],
  ])("a field that %s fills does not excuse the function", async (_, members) =>
    expect(await reportIn(files(members, "game.sheet[9]"), ".", QUICK)).toMatchObject({
      ok: false,
      called: expect.stringMatching(/getTotal\(\)$/),
    }),
  );

  test("another function leaves a doubt", async () => {
    const members = `${ROLL} getTotal() { return ${WRONG}; }\nboxes() { return ${SHEET}; }`;
    await expect(reportIn(files(members, "game.boxes()[9]"), ".", QUICK)).rejects.toThrow(
      "more than one solution",
    );
  });
});

describe("of a wrong field of a result and a right one", () => {
  const files = (wrong) => ({
    "game.mjs": `${ADD_UP}
export class Game {
  balls = [];
  roll(pins) { this.balls.push(pins); }
  score() { return { best: addUp(this.balls), ${wrong}: Math.min(addUp(this.balls), 200) }; }
}`,
  });

  test("the one called score is judged", async () =>
    expect(await reportIn(files("score"), ".", QUICK)).toMatchObject({
      ok: false,
      called: expect.stringMatching(/score\(\), score$/),
    }));

  test("neither is judged otherwise, and each gets its flag", () =>
    expect(reportIn(files("total"), ".", QUICK)).rejects.toThrow(
      /--function Game.total --roll roll +# fails\n.*--function Game.best --roll roll +# passes$/,
    ));

  test.each([
    ["total", false],
    ["best", true],
  ])("--function Game.%s chooses", async (field, ok) =>
    expect(
      await reportIn(files("total"), ".", { ...QUICK, function: `Game.${field}` }),
    ).toMatchObject({ ok }),
  );
});

describe("a game that has to be finished, and has its own extra balls,", () => {
  const game = (ball) => ({
    // The count outlasts a load, so it differs from one start to the next as a draw would.
    "game.mjs": `const random = () => (process.draws = (process.draws ?? 0) + 1) % 10;
${ADD_UP}
export class Game {
  balls = [];
  roll(pins) { this.balls.push(pins); }
  finish() {
    let at = 0;
    for (let frame = 0; frame < 10; frame++) at += this.balls[at] === 10 ? 1 : 2;
    this.played = [...this.balls.slice(0, at), ${ball}, 0];
  }
  score() { return addUp(this.played); }
}`,
  });

  test("is not judged if they are drawn at random", () =>
    expect(reportIn(game("random()"), ".", QUICK)).rejects.toThrow(
      "finish may bowl balls of its own",
    ));

  test("fails if they are not", async () =>
    expect(await reportIn(game("0"), ".", QUICK)).toMatchObject({ next: "tenth" }));
});

test("plain rolls come before padded ones that a mistake happens to suit", async () => {
  const source = GAMES.JavaScript()["game.js"].replace(
    "10 + balls[at + 1] + balls[at + 2]",
    "$& + (balls[at + 3] ?? 0)",
  );
  expect(await reportIn({ "a.mjs": source }, "a.mjs", QUICK)).toMatchObject({
    ok: false,
    spelling: "rolls",
  });
});

describe("a function of frames that leaves out the extra balls", () => {
  const check = (source) => reportIn({ "bowling.mjs": source }, ".", QUICK);
  const SCORE_OF = `function frameScore([first, second], after) {
    const [next = 0, afterNext = 0] = after;
    return first === 10 ? 10 + next + afterNext : first + second + (first + second === 10 ? next : 0);
  }`;

  test("is not failed, if it has a parameter that may be for them", async () => {
    const source = `${SCORE_OF}
      export function score(frames, extra = []) {
        const after = (at) => [...frames.slice(at + 1, 10).flat(), ...extra];
        return frames.slice(0, 10).reduce((sum, frame, at) => sum + frameScore(frame, after(at)), 0);
      }`;
    await expect(check(source)).rejects.toThrow("may want the tenth");
  });

  test("is failed, if that parameter is for its recursion", async () => {
    const source = `${SCORE_OF}
      export function score(frames, at = 0) {
        if (at === 10) return 0;
        return frameScore(frames[at], frames.slice(at + 1, 10).flat()) + score(frames, at + 1);
      }`;
    expect(await check(source)).toMatchObject({ ok: false, next: "tenth" });
  });
});

describe("a solution that wants a 0 after every strike, in the tenth too,", () => {
  const source = (afterSpare) => `export class Game {
    balls = [];
    roll(pins) { this.balls.push(pins); }
    score() {
      let total = 0;
      for (let at = 0; at < 20; at += 2) {
        const [first, second, next, afterNext, third] = this.balls.slice(at);
        if (first === 10) total += next + (next === 10 ? third : afterNext);
        else if (first + second === 10) total += ${afterSpare};
        total += first + second;
      }
      return total;
    }
  }`;
  const check = (afterSpare) => reportIn({ "a.mjs": source(afterSpare) }, "a.mjs");

  test("passes", async () => {
    expect(await check("next")).toMatchObject({ ok: true, spelling: "pins-all-padded" });
  });

  test("is told only of its own mistake", async () => {
    const { spelling, failures } = await check("at < 18 ? next : 0");
    expect(spelling).toBe("pins-all-padded");
    expect(failures.map(({ rule }) => rule)).toEqual([
      expect.stringMatching(/^A spare in the tenth/),
    ]);
  });
});

test("a solution in another spelling of marks is told how to be held to the kata's", async () => {
  const path = local("fixtures/calls/only-compact.mjs");
  expect(kata([path, "--suite", "kata"]).stdout).toMatch(
    /Spelling: compact.*--spelling kata would hold it/s,
  );
  expect((await reportOn(path, { ...QUICK, spelling: "kata" })).ok).toBe(false);
});

test.for([
  ["def score(line): pass", "gutter", "None"],
  ["def score(line): return 0", "open", 0],
  ["def score(line): return [][0]", "gutter", "IndexError: list index out of range"],
  [
    "class Game:\n  def roll(self, pins): raise NotImplementedError\n  def score(self): pass",
    "gutter",
    "NotImplementedError: ",
  ],
])("the stub %j is given its first step", async ([source, step, got], context) => {
  needs(context, "python3");
  expect(await reportIn({ "a.py": source }, "a.py", QUICK)).toMatchObject({
    next: step,
    failures: [{ step, got }],
  });
});

// biome-ignore format: a case to a line reads best
test.for([
  [["a.py"], {}, /no such file/],
  [["a.py"], { "a.py": "import nowhere" }, /No module named 'nowhere'/],
  [["a.py"], { "a.py": "line = input()" }, /asks for input as it is loaded.*if __name__ == "__main__":/],
  [["a.py"], { "a.py": "import unittest\nunittest.main()" }, /runs its tests as it is loaded.*__main__/],
  [["a.js"], { "a.js": 'describe("a game", async () => {})' }, /runs its tests as it is loaded/],
  [["a.mjs"], { "a.mjs": "process.exit(0)" }, /exited without an answer/],
  [["a.mjs"], { "a.mjs": 'process.emitWarning("old"); await new Promise(setImmediate); process.exit(3)' }, /a crash \(exit code 3\)$/],
  [["a.mjs", { function: "c" }], { "a.mjs": "export const a = (x) => 0" }, /has no c.*a\(x\) gave 0/s],
  [["a.mjs"], { "a.mjs": "export const pair = (balls) => balls[0] + balls[1]" }, /pair\(balls\) gave 3\n/],
  [["a.ts"], { "a.ts": "export const score = (balls: number[]) => balls[0] + balls[20]" }, /score\(balls\) gave NaN/],
  [["a.mjs", { function: "c" }], { "a.mjs": "export const c = (x, y) => 0" }, /^c in .*a.mjs cannot be used like that/],
  [["a.js", { roll: "score" }], { "a.js": GAMES.JavaScript()["game.js"] }, /^score in .*a.js cannot be used like that/],
  [["a.js", { spelling: "kata" }], { "a.js": GAMES.JavaScript()["game.js"] }, /cannot be given games as "kata". It can take rolls/],
  [["a.mjs", { spelling: "rolls" }], { "a.mjs": "export const a = (x) => 0" }, /cannot be given games as/],
  [["a.go"], { "a.go": "" }, /tenpin-kata -- PROGRAM/],
])("%j with %j is exit 2, with the cause", async ([[path, flags], files, cause], context) => {
  needs(context, toolchainOf(Object.keys(files)));
  await expect(reportIn(files, path, flags)).rejects.toThrow(cause);
});

test("what a trial writes lands in a scratch folder", async () => {
  const source = `exports.save = (name) => require("fs").writeFileSync(String(name), ""); exports.tot = ${BY_BALLS}`;
  expect(kata(["a.cjs", "--suite", "kata"], { "a.cjs": source }).status).toBe(0);
});
