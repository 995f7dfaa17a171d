// Each way to export a solution, or to call one, in JavaScript and TypeScript.
import { expect, test } from "vitest";
import { local, QUICK, reportIn, reportOn } from "../test/kata.js";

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
  ["browser/card.js", "new Card(), roll(pins) for each ball, score()"],
  ["prototype.cjs", "new Card(), add(first, second, third) for each frame, total()"],
  [
    "extra-frame.mjs",
    "new Game(), add(pins) for each frame, fill(first, second) for the extra balls, score()",
  ],
  ["mark-by-mark.mjs", "new Game(), roll(mark) for each ball, score()"],
])("%s is called as %s", async (path, called) => {
  expect(await reportOn(local(`fixtures/calls/${path}`), QUICK)).toMatchObject({
    ok: true,
    called,
  });
});

const UNDECLARED_GAME = `Game = function () { this.log = new Log(); };
Game.prototype.roll = function (pins) { this.log.add(pins); };
Game.prototype.score = function () {
  return require(${JSON.stringify(local("fixtures/calls/scoring.cjs"))}).addUp(this.log.balls);
};`;
const undeclaredLog = (kept) => `Log = function () { this.balls = []; };
Log.prototype.add = function (pins) { this.balls.push(${kept}); };`;

test("a script's classes may be globals that it never declares", async () => {
  const files = { "game.js": UNDECLARED_GAME, "log.js": undeclaredLog("pins") };
  expect(await reportIn(files, ".", QUICK)).toMatchObject({
    ok: true,
    called: "new Game(), roll(pins) for each ball, score()",
  });
});

test("a draft's undeclared class is not left behind for the solution to use", async () => {
  const files = {
    "a-draft/log.js": `// A bowling game's balls.\n${undeclaredLog("0")}`,
    "src/game.js": UNDECLARED_GAME,
    "src/log.js": undeclaredLog("pins"),
    "z-draft/log.js": `// A bowling game's balls.\n${undeclaredLog("0")}`,
  };
  expect(await reportIn(files, ".", QUICK)).toMatchObject({ ok: true, file: "src/game.js" });
});

test.each([
  ["a script", true, "function kept(pins) { return pins; }"],
  ["a script that never declares it", true, "kept = (pins) => pins;"],
  ["a module", false, "function kept(pins) { return pins; }\nmodule.exports = {};"],
])("a function of %s is shared with the script beside it: %s", async (_, ok, helper) => {
  const files = {
    "game.js": UNDECLARED_GAME,
    "log.js": undeclaredLog("pins === 10 ? kept(pins) : pins"),
    "pins.js": helper,
  };
  expect(await reportIn(files, ".", QUICK)).toMatchObject({ ok, file: "game.js" });
});

test("two names of one script have its state in common", async () => {
  const files = {
    "game.js": UNDECLARED_GAME,
    "log.js": "function Log() { this.balls = begun(); this.add = keep; }",
    "state.js": `var all;
function begun() { return (all = []); }
function keep(pins) { all.push(pins); }`,
  };
  expect(await reportIn(files, "game.js", QUICK)).toMatchObject({ ok: true });
});

test("a script is not run for a name that another only has a variable of", async () => {
  const files = {
    "game.js": UNDECLARED_GAME.replace(
      "{ this.log.add(pins); }",
      "{ var ball = pins; this.log.add(ball); }",
    ),
    "log.js": undeclaredLog("pins"),
    "page.js": "var ball = process.exit(1);",
  };
  expect(await reportIn(files, "game.js", QUICK)).toMatchObject({ ok: true });
});

test("scripts that Windows has saved share their first lines too", async () => {
  const saved = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  const files = {
    "game.js": saved(UNDECLARED_GAME),
    "log.js": saved(undeclaredLog("kept(pins)")),
    "pins.js": saved("function kept(pins) {\n  return pins;\n}\n"),
  };
  expect(await reportIn(files, ".", QUICK)).toMatchObject({ ok: true });
});

test.each(["bowling.js", "my games/bowling.ts"])(
  "a typo in %s is told with its line",
  async (name) => {
    const files = { [name]: "export function score(rolls) {\n  return rolls.length +;\n}\n" };
    await expect(reportIn(files, ".", QUICK)).rejects.toThrow(
      /: SyntaxError: Unexpected token \(bowling\.[jt]s:2\)$/,
    );
  },
);

test("JSX is named as the cause, with no advice about Babel", async () => {
  const files = { "bowling.js": "export const score = (rolls) => <b>{rolls.length}</b>;" };
  await expect(reportIn(files, ".", QUICK)).rejects.toThrow(
    /^Cannot load bowling\.js: SyntaxError: jsx is not compiled \(1:33\)\. Move [^.]*\.$/,
  );
});
