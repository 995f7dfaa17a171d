// Code may read an X for a strike, and take every other ball as a count.
import { describe, expect, test } from "vitest";
import { QUICK, reportIn } from "./kata.js";
import { SUM_BALLS, withMistake } from "./solutions.js";

/** It reads one character of a ball, so a count of 10 is right only as a second ball. */
const X_OR_COUNT = `(ball, at, all) => ball === "X" ? 10 : Number(all[at - 1] === "0" ? ball : ball[0])`;
const MARK = `(ball, at, all) => ({ X: 10, "/": 10 - (Number(all[at - 1]) || 0), "-": 0 })[ball] ?? Number(ball[0])`;
const scoring = (balls, sum = SUM_BALLS) => ({
  "bowling.mjs": `export function score(game) { const balls = ${balls}; ${sum} }`,
});
const check = (files, plan) => reportIn(files, ".", { ...QUICK, ...plan });

describe("in a line with commas,", () => {
  const BALLS = `game.split(",").map(${X_OR_COUNT})`;

  test("it passes", async () => {
    expect(await check(scoring(BALLS))).toMatchObject({ ok: true, spelling: "pins-commas-x" });
  });

  test("it is failed for its own mistake", async () => {
    const sum = withMistake(SUM_BALLS, "10 + balls[at + 2]", "10");
    const report = await check(scoring(BALLS, sum));
    expect(report).toMatchObject({ next: "spare", spelling: "pins-commas-x" });
  });

  test("counts alone come first", async () => {
    const files = scoring('game.split(",").map((ball) => ball === "X" ? 10 : Number(ball))');
    expect(await check(files)).toMatchObject({ ok: true, spelling: "pins-commas" });
  });

  test("code that reads a slash too is not judged by counts, unless that is asked for", async () => {
    const files = scoring(`game.split(",").map(${MARK})`);
    await expect(check(files)).rejects.toThrow("a form of its own, as in X,7,");
    expect((await check(files, { spelling: "pins-commas-x" })).spelling).toBe("pins-commas-x");
  });
});

test("marks with another sign between the balls are not failed", async () => {
  const files = scoring(`game.split(";").map(${MARK}).concat(Array(21).fill(0))`);
  await expect(check(files)).rejects.toThrow('"X;3;4;2;1;');
});

describe("in a list of texts,", () => {
  const FILES = scoring(
    'game.map((ball) => ball.trim() === "X" ? 10 : Number.parseInt(ball) || 0).map((pins, at) => pins > 9 && game[at] !== "X" && game[at - 1] !== "0" ? 1 : pins)',
  );

  test("it is not failed for a slash, and is shown its list", async () => {
    await expect(check(FILES)).rejects.toThrow('as in ["X","7","3","9","0",');
  });

  test("a path is no slash", async () => {
    const tests = { "a.test.js": 'import { score } from "./bowling.mjs"; score([])' };
    await expect(check({ ...FILES, ...tests })).rejects.toThrow("a form of its own");
  });

  test("it is failed if its tests write one", async () => {
    const tests = { "a.test.js": 'expect(score([..."5/3"])).toBe(16)' };
    expect(await check({ ...FILES, ...tests })).toMatchObject({ ok: false, next: "spare" });
  });
});

describe("with nothing between the balls,", () => {
  const BALLS = '[...String(game)].map((ball) => ball === "X" ? 10 : Number(ball) || 0)';

  test("it is not failed for a slash", async () => {
    await expect(check(scoring(BALLS), { suites: ["kata", "rules"] })).rejects.toThrow(
      "as in X739",
    );
  });

  test("it is failed if it has no code for a spare", async () => {
    const sum = withMistake(SUM_BALLS, "10 + balls[at + 2]", "10");
    expect(await check(scoring(BALLS, sum))).toMatchObject({ ok: false, next: "spare" });
  });
});

test("code that takes its line in a list, as a program's arguments are, is not failed", async () => {
  const files = {
    ...scoring('game[0].split(",").map(Number)'),
    "a.test.js": `expect(score(["${Array(12).fill(10)}"])).toBe(300)`,
  };
  await expect(check(files)).rejects.toThrow('as in ["10,7,3,9,0,');
});
