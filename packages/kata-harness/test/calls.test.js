// How source code is loaded, and which call is chosen.
import { describe, expect, test } from "vitest";
import { kata, needs, QUICK, refusal, report, toolchainOf } from "./kata.js";
import { BY_BALLS, COUNT, GAMES, PYTHON, ROLLS, SUM_BALLS } from "./solutions.js";

const LIB = { "lib.py": PYTHON };
const SUM = `const sum = (balls) => { ${SUM_BALLS} };\n`;
const first = (files) => Object.keys(files)[0];

// biome-ignore format: a solution to a line reads best
test.for([
  ["a named export", "score(line)", { "a.mjs": `export ${BY_BALLS}\nexport const helper = (x) => x;` }],
  ["a default export, before the rest", "count(line)", { "a.js": `const count = (line) => score(line); export default count; export ${BY_BALLS}` }],
  ["an anonymous default export", "default(line)", { "a.ts": `${COUNT}export default (line: string) => count(line)` }],
  ["module.exports itself", "score(line)", { "a.js": `module.exports = ${BY_BALLS}` }],
  ["compiled CommonJS", "score(line)", { "a.js": `exports.__esModule = true; exports.default = ${BY_BALLS}` }],
  ["a script with no exports", "new Game(), roll(pins) for each ball, score()", { "a.js": `// the class for a game\nclass Game { ${ROLLS} }` }],
  ["a TypeScript script", "score(line)", { "a.ts": BY_BALLS.replace("(line)", "(line: string)") }],
  ["an async function that prints", "total(line)", { "a.mjs": `${COUNT}console.log(1); setInterval(() => {}, 9); export async function total(line) { console.log("7"); return count(line) }` }],
  ["TypeScript with tsconfig paths", "scoreGame(line)", { "src/a.ts": 'import { score as s } from "@lib/b"; enum E { A } export const scoreGame = (line: string): number => s(line) + E.A;', "lib/b.ts": `export ${BY_BALLS}`, "tsconfig.json": '{ "compilerOptions": { "baseUrl": ".", "paths": { "@lib/*": ["lib/*"] } } }' }],
  ["TypeScript whose tsconfig extends a missing package", "score(line)", { "a.ts": `export ${BY_BALLS}`, "tsconfig.json": '{ "extends": "@tsconfig/node20/tsconfig.json" }' }],
  ["a static method", "Bowling.score(line)", { "a.mjs": `${COUNT}export class Bowling { static score(line) { return count(line) } }` }],
  ["a class with the line in its method", "new Game(), score(line)", { "a.mjs": `${COUNT}export class Frame { score(next) {} } export class Game { sum = 0; score(line) { return this.sum += count(line) } }` }],
  ["a class with the line in its constructor", "new default(line), score", { "a.mjs": `${COUNT}export default class { constructor(line = "") { this.line = line } get score() { return count(this.line) } }` }],
  ["an exported instance", "new default(), roll(pins) for each ball, score()", { "a.cjs": `module.exports = new (class Game { ${ROLLS} })()` }],
  ["a constructor function", "new Game(), roll(pins) for each ball, score()", { "a.js": `${SUM}function Game() { const balls = []; this.roll = function (pins) { balls.push(pins) }; this.score = () => sum(balls) } module.exports = Game` }],
  ["a game that never changes", "start(), roll(pins) for each ball, score()", { "a.mjs": `${SUM}const game = (balls) => ({ roll: (pins) => game([...balls, pins]), score: () => sum(balls) }); export const start = () => game([])` }],
  ["state in an imported module", "roll(pins) for each ball, score()", { "a.mjs": `import { balls } from "./b.mjs"; ${SUM}export const roll = (pins) => { balls.push(pins) }, score = () => sum(balls)`, "b.mjs": "export const balls = []" }],
  ["a function that returns an object", "play(line), total", { "a.mjs": `${COUNT}export const play = (line) => ({ frames: 10, total: count(line) })` }],
  ["a game that must be started", "new Game(), begin(), roll(pins) for each ball, score()", { "a.mjs": `export class Game { begin() { this.balls = [] } ${ROLLS.replace("balls = [];", "")} }` }],
  ["a game that must be added up", "new Game(line), addUp(), score", { "a.mjs": `${COUNT}export class Game { score = 0; constructor(line) { this.line = line } addUp() { this.score = count(this.line) } }` }],
  ["a method for each frame", "new Game(), add(pins) for each frame, score()", { "a.mjs": `${SUM}export class Game { all = []; add(pins) { this.all.push(pins.slice(0, 3)) } score() { return sum(this.all.flat()) } }` }],
  ["a scorer of its own parser's frames", "score(parse(line))", { "a.mjs": `${COUNT}export const parse = (line) => line.split(" ").map((text) => ({ text })), score = (frames) => count(frames.map(({ text }) => text.trim()).join(" "))` }],
  ["a method for each mark", "new Game(), roll(mark) for each ball, score()", { "a.mjs": `${COUNT}export class Game { line = ""; roll(mark) { this.line += "-123456789X/".split("").find((each) => each === mark) } score() { return count(this.line) } }` }],
])("%s is called as %s", ([, called, files]) => {
  expect(report([first(files), ...QUICK], files)).toMatchObject({ status: 0, called });
});

describe("behaviour chooses", () => {
  const check = (source, ...flags) => report(["a.mjs", ...QUICK, ...flags], { "a.mjs": source });

  test("a call that knows bowling over one with a better name", () => {
    expect(check(`${COUNT}export const score = (line) => line.length, tot = count`).called).toBe(
      "tot(line)",
    );
  });

  test("ball by ball over text over lists, and names the others", () => {
    const source = `${SUM}export { sum }; export ${BY_BALLS}; export class Lane { ${ROLLS} }`;
    expect(check(source)).toMatchObject({
      spelling: "rolls",
      others: ["score(line)", "sum(balls)"],
    });
  });

  test("a call that gets only open frames right, as an unfinished solution", () => {
    const { status, failures } = check("export const add = (pins) => pins.reduce((a, b) => a + b)");
    expect([status, failures[0].rule]).toEqual([1, "A spare scores 10 plus the next ball"]);
  });

  test("the way in which a member knows most, and not one that half works", () => {
    const source = `${SUM}export class Game { all = []; add(frame) { this.all.push(...(typeof frame === "number" ? [frame, ...frame === 10 ? [0] : []] : frame.slice(0, 3))) } score() { return sum(this.all) } }`;
    expect(check(source)).toMatchObject({
      status: 0,
      called: "new Game(), add(frame) for each frame, score()",
    });
  });

  test("plain rolls over padded ones that a mistake happens to suit", () => {
    const source = `export class Game { ${ROLLS.replace("10 + balls[at + 1] + balls[at + 2]", "$& + (balls[at + 3] ?? 0)")} }`;
    expect(check(source)).toMatchObject({ status: 1, spelling: "rolls" });
  });

  test("with no regard to what an earlier trial left behind", (context) => {
    needs(context, "python3");
    const files = {
      "a.py": `import lib\nclass Game:\n  balls = []\n  def aim(self, pins): self.balls.append("spoilt")\n  def knock(self, pins): self.balls.append(pins)\n  def tally(self): return lib.add_up(self.balls)`,
      ...LIB,
    };
    expect(report(["a.py", ...QUICK], files)).toMatchObject({
      called: "Game(), knock(pins) for each ball, tally()",
      failures: [{ rule: expect.stringMatching(/^State/) }],
    });
  });

  test.each([
    ["second", "Game.second(line)"],
    ["Game.second", "Game.second(line)"],
    ["Game", "Game.second(line)"],
    ["first", "first(x)"],
  ])("but --function %s names %s", (name, called) => {
    const source = `${COUNT}export const first = (x) => 0, score = count, Game = { second: count };`;
    expect(check(source, "--function", name).called).toBe(called);
  });

  test("but --roll names the ball method", () => {
    const source = `export class Game { ${ROLLS} slip(pins) { this.roll(pins || 1) } }`;
    expect(check(source, "--roll", "slip")).toMatchObject({
      status: 1,
      called: expect.stringContaining("slip(pins) for each ball"),
    });
  });

  test("a call that takes the spelling that is asked for", () => {
    const source = `${SUM}export { sum }; export ${BY_BALLS}`;
    expect(check(source, "--spelling", "pins")).toMatchObject({ status: 0, called: "sum(balls)" });
  });

  test("a solution in another spelling of marks is told how to be held to the kata's", () => {
    const files = {
      "a.mjs": `${COUNT}export const tot = (line) => (line.includes(" ") ? -1 : count(line))`,
    };
    expect(kata(["a.mjs", ...QUICK], files).stdout).toMatch(
      /Spelling: compact.*--spelling kata would hold it/s,
    );
    expect(kata(["a.mjs", "--spelling", "kata", ...QUICK], files).status).toBe(1);
  });
});

describe("where no game is right", () => {
  test.for([
    ["def score(line): pass", "None"],
    ["def score(line): return 0", 0],
    ["def score(line): return [][0]", "IndexError: list index out of range"],
    [
      "class Game:\n  def roll(self, pins): raise NotImplementedError\n  def score(self): pass",
      "NotImplementedError: ",
    ],
  ])("no rule is blamed for %j", ([source, got], context) => {
    needs(context, "python3");
    expect(report(["a.py"], { "a.py": source })).toMatchObject({
      status: 1,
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
  ])("there is no verdict if %s", (_, source, message) => {
    expect(refusal(["a.mjs"], { "a.mjs": source })).toMatch(message);
  });
});

// biome-ignore format: a case to a line reads best
test.for([
  [["a.py"], {}, /no such file/],
  [["a.py"], { "a.py": "import nowhere" }, /No module named 'nowhere'/],
  [["a.py"], { "a.py": "line = input()" }, /asks for input as it is loaded.*if __name__ == "__main__":/],
  [["a.py"], { "a.py": "import unittest\nunittest.main()" }, /runs its tests as it is loaded.*__main__/],
  [["a.rb"], { "a.rb": "line = gets.chomp" }, /asks for input as it is loaded.*__FILE__/],
  [["a.js"], { "a.js": 'describe("a game", () => {})' }, /runs its tests as it is loaded/],
  [["a.mjs"], { "a.mjs": "process.exit(0)" }, /exited without an answer/],
  [["a.mjs", "--function", "c"], { "a.mjs": "export const a = (x) => 0" }, /has no c.*--function: a/s],
  [["a.mjs", "--function", "c"], { "a.mjs": "export const c = (x, y) => 0" }, /^c in a.mjs cannot be used like that/],
  [["a.js", "--roll", "score"], { "a.js": GAMES.JavaScript()["game.js"] }, /^score in a.js cannot be used like that/],
  [["a.mjs", "--spelling", "rolls"], { "a.mjs": "export const a = (x) => 0" }, /cannot be given games as/],
  [["a.go"], { "a.go": "" }, /tenpin-kata -- PROGRAM/],
])("%j with %j is exit 2, with the cause", ([args, files, cause], context) => {
  needs(context, toolchainOf(files));
  expect(refusal(args, files)).toMatch(cause);
});

test("what a trial writes lands in a scratch folder", () => {
  const source = `exports.save = (name) => require("fs").writeFileSync(String(name), ""); exports.tot = ${BY_BALLS}`;
  expect(kata(["a.cjs", ...QUICK], { "a.cjs": source }).status).toBe(0);
});
