// Does code take its balls as marks, or as counts?
import { createRequire } from "node:module";
import { describe, expect, test } from "vitest";
import { gameScoredBy, searchIn } from "./fake-project.js";
import { QUICK, reportIn } from "./kata.js";

const { addUp } = createRequire(import.meta.url)("./fixtures/calls/scoring.cjs");

/** Frames such as [7, "/"] are in no spelling of ours, and code that wants them merely adds up numbers. */
function file() {
  function score(frames) {
    const marks = frames.flat();
    const pinsAt = (at) =>
      marks[at] === "/" ? 10 - marks[at - 1] : marks[at] === "X" ? 10 : marks[at];
    let [total, at] = [0, 0];
    for (const frame of frames) {
      const counted = frame.includes("X") || frame.includes("/") ? 3 : frame.length;
      for (let ball = 0; ball < counted; ball++) total += pinsAt(at + ball);
      at += frame.length;
    }
    return total;
  }
  return { score };
}

test("code that looks for marks is not blamed for its sum of numbers", async () => {
  expect(await searchIn({ "a.js": file })).toMatchObject({
    called: [],
    doubt: expect.stringContaining('marks such as "/" among its numbers'),
  });
});

test("nor is code that looks for words", async () => {
  function inWords() {
    const pinsOf = (balls) => (balls.includes("spare") ? 10 : balls[0] + (balls[1] ?? 0));
    const bonusOf = (balls, next) => (balls.includes("spare") ? next[0] : 0);
    const score = (frames) =>
      frames.reduce((sum, each, at) => sum + pinsOf(each) + bonusOf(each, frames[at + 1]), 0);
    return { score };
  }
  expect((await searchIn({ "a.js": inWords })).doubt).toContain('marks such as "spare"');
});

test("a sum is blamed, if only a comment quotes a mark", async () => {
  const source = `// Ten pins in two balls is a "spare", which is written "/".
    export class Game {
      pins = 0;
      roll(pins) { this.pins += pins; }
      score() { return this.pins; }
    }`;
  expect((await reportIn({ "game.mjs": source }, ".", QUICK)).next).toBe("spare");
});

test("code that looks for marks is blamed, if numbers are asked for", async () => {
  const { called } = await searchIn({ "a.js": file }, { spelling: "frames" });
  expect(called).toEqual(["score(frames)"]);
});

// Each of these also adds up open frames in the other way.
describe("code that takes a ball at a time, and turns it into a number,", () => {
  const takingBalls = (scoreOf) => ({ "game.js": gameScoredBy(scoreOf) });
  const sum = (pins) => pins.reduce((a, b) => a + b);

  function pinsIn(marks, strike = "X", miss = "-") {
    return marks.map((mark, at) => {
      if (mark === "/") return 10 - (Number(marks[at - 1]) || 0);
      return mark === strike ? 10 : mark === miss ? 0 : Number(mark);
    });
  }

  test.each([
    ["ball-marks", "X", "-"],
    ["ball-marks-zero", "X", "0"],
    ["ball-marks-lower", "x", "-"],
  ])("is given %s, if it sees a bonus only in those", async (spelling, strike, miss) => {
    const scoreOf = (marks) =>
      (marks.includes(strike) || marks.includes("/") ? addUp : sum)(pinsIn(marks, strike, miss));
    expect(await searchIn(takingBalls(scoreOf))).toMatchObject({ spelling });
  });

  test.each([
    ["ball-marks", "reads them, and has yet to learn bonuses", (marks) => sum(pinsIn(marks))],
    [
      "rolls",
      "reads X and - too, and is wrong only in the perfect game",
      (balls) => Math.min(299, addUp(balls.map((ball) => (ball === "X" ? 10 : Number(ball) || 0)))),
    ],
    ["rolls", "is one too high in every game", (balls) => addUp(balls.map(Number)) + 1],
    ["rolls", "gives the last ball", (balls) => Number(balls.at(-1))],
    [
      "rolls",
      "takes any sign for 0, and overpays a strike",
      (balls) => sum(balls.map((ball) => (ball === 10 ? 21 : Number(ball) || 0))),
    ],
  ])("is given %s, if it %s", async (spelling, _, scoreOf) => {
    expect(await searchIn(takingBalls(scoreOf))).toMatchObject({ spelling });
  });
});
