// A number beside the game is our guess.
import { describe, expect, test } from "vitest";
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

describe("a number that comes with each frame", () => {
  /** It keeps each frame as its balls and a number. A strike earns `extra` balls. */
  const game = ({ takes, keeps, isStrike, extra }) => ({
    "bowling.py": `class Game:
    def __init__(self):
        self.frames = []

    def add(self, ${takes}):
        self.frames.append(${keeps})

    def score(self):
        total = 0
        for at, (balls, number) in enumerate(self.frames[:10]):
            later = [pins for kept, _ in self.frames[at + 1:] for pins in kept]
            earned = ${extra} if ${isStrike} else int(sum(balls) == 10)
            total += sum(balls) + sum(later[:earned])
        return total
`,
  });
  const COUNTING = { isStrike: "number == 1", extra: 2 };
  const WRONG = { isStrike: "balls[0] == 10", extra: 1 };

  describe.each([
    { takes: "balls: list, throws", keeps: "(list(balls), int(throws))" },
    {
      takes: "first, second, throws",
      keeps: "([10] if first == 10 else [first + 0, second + 0], int(throws))",
    },
  ])("as in add($takes)", (way) => {
    test("may be meant to count its balls", async () => {
      await expect(reportIn(game({ ...way, ...COUNTING }), ".", QUICK)).rejects.toThrow(
        "The number for throws is a guess",
      );
    });

    test("excuses no mistake that it has no part in", async () => {
      expect(await reportIn(game({ ...way, ...WRONG }), ".", QUICK)).toMatchObject({
        called: expect.stringContaining("for each frame"),
        next: "strike",
      });
    });
  });

  test("is no guess, if no other adds up", async () => {
    const way = { takes: "balls: list, gift", keeps: "([balls[0] + gift, *balls[1:]], 0)" };
    expect(await reportIn(game({ ...way, ...WRONG }), ".", QUICK)).toMatchObject({
      called: "Game(), add(balls, 0) for each frame, score()",
      next: "strike",
    });
  });
});
