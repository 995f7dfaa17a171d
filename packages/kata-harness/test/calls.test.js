// How source code is loaded, and which call is chosen.
import { describe, expect, test } from "vitest";
import { kata, local, QUICK, reportIn, reportOn } from "./kata.js";
import { BY_BALLS, COUNT, GAMES, PYTHON, ROLLS, SUM_BALLS } from "./solutions.js";
import { needs, toolchainOf } from "./toolchains.js";

const LIB = { "lib.py": PYTHON };
const SUM = `const sum = (balls) => { ${SUM_BALLS} };\n`;

test.each([
  ["named-export.mjs", "score(line)"],
  ["default-export.mjs", "count(line)"],
  ["anonymous-default.ts", "default(line)"],
  ["module-exports.cjs", "score(line)"],
  ["compiled-commonjs.cjs", "score(line)"],
  ["script.cjs", "new Game(), roll(pins) for each ball, score()"],
  ["typescript-script.ts", "score(line)"],
  ["async-and-noisy.mjs", "total(line)"],
  ["tsconfig-paths/src/game.ts", "scoreGame(line)"],
  ["tsconfig-extends/game.ts", "score(line)"],
  ["static-method.mjs", "Bowling.score(line)"],
  ["line-in-method.mjs", "new Game(), score(line)"],
  ["line-in-constructor.mjs", "new default(line), score"],
  ["exported-instance.cjs", "new default(), roll(pins) for each ball, score()"],
  ["constructor-function.cjs", "new Game(), roll(pins) for each ball, score()"],
  ["never-changes.mjs", "start(), roll(pins) for each ball, score()"],
  ["state-in-a-module/game.mjs", "roll(pins) for each ball, score()"],
  ["result-object.mjs", "play(line), total"],
  ["must-begin.mjs", "new Game(), begin(), roll(pins) for each ball, score()"],
  ["must-add-up.mjs", "new Game(line), addUp(), score"],
  ["frame-by-frame.mjs", "new Game(), add(pins) for each frame, score()"],
  ["own-parser.mjs", "score(parse(line))"],
  ["mark-by-mark.mjs", "new Game(), roll(mark) for each ball, score()"],
])("%s is called as %s", async (path, called) => {
  expect(await reportOn(local(`fixtures/calls/${path}`), QUICK)).toMatchObject({
    ok: true,
    called,
  });
});

describe("behaviour chooses", async () => {
  const check = (source, flags) => reportIn({ "a.mjs": source }, "a.mjs", { ...QUICK, ...flags });

  test("a call that knows bowling over one with a better name", async () => {
    expect(
      (await check(`${COUNT}export const score = (line) => line.length, tot = count`)).called,
    ).toBe("tot(line)");
  });

  test("ball by ball over text over lists, and names the others", async () => {
    const source = `${SUM}export { sum }; export ${BY_BALLS}; export class Lane { ${ROLLS} }`;
    expect(await check(source)).toMatchObject({
      spelling: "rolls",
      others: ["score(line)", "sum(balls)"],
    });
  });

  test("a call that gets only open frames right, as an unfinished solution", async () => {
    const { ok, failures } = await check(
      "export const add = (pins) => pins.reduce((a, b) => a + b)",
    );
    expect([ok, failures[0].rule]).toEqual([false, "A spare scores 10 plus the next ball"]);
  });

  test("the way in which a member knows most, and not one that half works", async () => {
    const source = `${SUM}export class Game { all = []; add(frame) { this.all.push(...(typeof frame === "number" ? [frame, ...frame === 10 ? [0] : []] : frame.slice(0, 3))) } score() { return sum(this.all) } }`;
    expect(await check(source)).toMatchObject({
      ok: true,
      called: "new Game(), add(frame) for each frame, score()",
    });
  });

  test("plain rolls over padded ones that a mistake happens to suit", async () => {
    const source = `export class Game { ${ROLLS.replace("10 + balls[at + 1] + balls[at + 2]", "$& + (balls[at + 3] ?? 0)")} }`;
    expect(await check(source)).toMatchObject({ ok: false, spelling: "rolls" });
  });

  test("with no regard to what an earlier trial left behind", async (context) => {
    needs(context, "python3");
    const files = {
      "a.py": `import lib\nclass Game:\n  balls = []\n  def aim(self, pins): self.balls.append("spoilt")\n  def knock(self, pins): self.balls.append(pins)\n  def tally(self): return lib.add_up(self.balls)`,
      ...LIB,
    };
    expect(await reportIn(files, "a.py", QUICK)).toMatchObject({
      called: "Game(), knock(pins) for each ball, tally()",
      failures: [{ rule: expect.stringMatching(/^State/) }],
    });
  });

  test.each([
    ["second", "Game.second(line)"],
    ["Game.second", "Game.second(line)"],
    ["Game", "Game.second(line)"],
    ["first", "first(x)"],
  ])("but --function %s names %s", async (name, called) => {
    const source = `${COUNT}export const first = (x) => 0, score = count, Game = { second: count };`;
    expect((await check(source, { function: name })).called).toBe(called);
  });

  test("but --roll names the ball method", async () => {
    const source = `export class Game { ${ROLLS} slip(pins) { this.roll(pins || 1) } }`;
    expect(await check(source, { roll: "slip" })).toMatchObject({
      ok: false,
      called: expect.stringContaining("slip(pins) for each ball"),
    });
  });

  test("a call that takes the spelling that is asked for", async () => {
    const source = `${SUM}export { sum }; export ${BY_BALLS}`;
    expect(await check(source, { spelling: "pins" })).toMatchObject({
      ok: true,
      called: "sum(balls)",
    });
  });

  test("a solution in another spelling of marks is told how to be held to the kata's", async () => {
    const files = {
      "a.mjs": `${COUNT}export const tot = (line) => (line.includes(" ") ? -1 : count(line))`,
    };
    expect(kata(["a.mjs", "--suite", "kata"], files).stdout).toMatch(
      /Spelling: compact.*--spelling kata would hold it/s,
    );
    expect(kata(["a.mjs", "--spelling", "kata", "--suite", "kata"], files).status).toBe(1);
  });
});

describe("where no game is right", async () => {
  test.for([
    ["def score(line): pass", "None"],
    ["def score(line): return 0", 0],
    ["def score(line): return [][0]", "IndexError: list index out of range"],
    [
      "class Game:\n  def roll(self, pins): raise NotImplementedError\n  def score(self): pass",
      "NotImplementedError: ",
    ],
  ])("no rule is blamed for %j", async ([source, got], context) => {
    needs(context, "python3");
    expect(await reportIn({ "a.py": source }, "a.py", QUICK)).toMatchObject({
      ok: false,
      failures: [{ rule: expect.stringContaining("no one rule is to blame"), got }],
    });
  });

  // biome-ignore format: a solution to a line reads best
  test.each([
    ["names say nothing", "export const a = (x) => 0, b = (x) => 0", /a\(x\) gave 0.*--function: a, b/s],
    ["it wants objects of its own", "export const score = (frames) => frames.map((frame) => frame.balls.length)", /score\(frames\) gave TypeError/],
    ["the score is in a sentence", `${COUNT}export const score = (line) => "You got " + count(line)`, /gave 'You got 44'/],
    ["only a frame's sum can be called", "export class Frame { sum = 0; roll(pins) { this.sum += pins } score() { return this.sum } }", /not judged/],
    ["a sum is all that can be called of a scorer", "export const add = (pins) => pins.reduce((a, b) => a + b), score = (a, b) => 0", /not judged/],
    ["a sum is all that can be called beside the bonuses", "export const add = (pins) => pins.reduce((a, b) => a + b), withStrikes = (a, b) => 0", /not judged/],
    ["a field has yet to be filled in", "export class Game { score = 0; constructor(line) {} add(a, b) {} }", /score gave 0/],
    ["the tenth has a method of its own", `${SUM}export class Game { all = []; frame(pins) { this.all.push(...pins.slice(0, 2), ...this.all.length > 17 ? [0] : []) } tenth(a, b) {} score() { return sum([...this.all, 0, 0]) } }`, /not judged/],
  ])("there is no verdict if %s", async (_, source, message) => {
    await expect(reportIn({ "a.mjs": source }, "a.mjs")).rejects.toThrow(message);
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
  [["a.mjs", { function: "c" }], { "a.mjs": "export const a = (x) => 0" }, /has no c.*--function: a/s],
  [["a.mjs", { function: "c" }], { "a.mjs": "export const c = (x, y) => 0" }, /^c in .*a.mjs cannot be used like that/],
  [["a.js", { roll: "score" }], { "a.js": GAMES.JavaScript()["game.js"] }, /^score in .*a.js cannot be used like that/],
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
