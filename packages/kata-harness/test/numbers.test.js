// A number beside the game is our guess.
import { expect, test } from "vitest";
import { QUICK, reportIn } from "./kata.js";

/** It adds bonuses for the balls before `end`, and then the pins of the rest. */
const scoring = (end) => ({
  "bowling.mjs": `export function score(balls, last) {
    if (typeof last !== "number" || last < 2) throw new Error("Where is the last frame?");
    let [total, at] = [0, 0];
    for (let frame = 1; ${end}; frame++) {
      const two = balls[at] + balls[at + 1];
      total += two + (two >= 10 ? balls[at + 2] : 0);
      at += balls[at] === 10 ? 1 : 2;
    }
    return balls.slice(at).reduce((sum, pins) => sum + pins, total);
  }`,
});

test("code is not failed, if another number gets the game right", async () => {
  await expect(reportIn(scoring("at < last"), ".", QUICK)).rejects.toThrow(
    "The number for last is a guess",
  );
});

test("it is failed, if none does", async () => {
  const report = await reportIn(scoring("frame < Math.min(last, 9)"), ".");
  expect(report).toMatchObject({ ok: false, called: "score(balls, 10)" });
});
