// What takes a frame may want to be told something of it.
import { describe, expect, test } from "vitest";
import { QUICK, reportIn } from "./kata.js";

/** It keeps each frame as its `balls` and what it was `told`. A strike earns `extra` balls. */
const game = ({ takes, balls, isStrike, extra = 2, reads = "" }) => ({
  "bowling.mjs": `export class Game {
    frames = [];
    add(${takes}) { this.frames.push({ balls: ${balls}, told }); }
    score(${reads}) {
      const sum = (balls) => balls.reduce((total, pins) => total + pins, 0);
      const frames = this.frames${reads && `.filter(({ told }) => told === ${reads})`};
      return sum(frames.slice(0, 10).map(({ balls, told }, at) => {
        const later = frames.slice(at + 1).flatMap((frame) => frame.balls);
        const earned = ${isStrike} ? ${extra} : Number(sum(balls) === 10);
        return sum(balls) + sum(later.slice(0, earned));
      }));
    }
  }`,
});

const AS_A_LIST = "[...list]";
const AS_TWO = "first === 10 ? [10] : [first + 0, second + 0]";

describe.each([
  { takes: "list, told", balls: AS_A_LIST },
  { takes: "told, list", balls: AS_A_LIST },
  { takes: "list, told = 0", balls: AS_A_LIST },
  { takes: "first, second = 0, told = 0", balls: AS_TWO },
])("add($takes)", (way) => {
  test("is not failed, if it has to be told of a strike", async () => {
    await expect(reportIn(game({ ...way, isStrike: "told === 1" }), ".", QUICK)).rejects.toThrow(
      "It may want to be told something of each frame by told",
    );
  });

  test("is failed for a mistake that what it is told has no part in", async () => {
    const files = game({ ...way, isStrike: "balls[0] === 10", extra: 1 });
    expect(await reportIn(files, ".", QUICK)).toMatchObject({
      called: expect.stringContaining("for each frame"),
      next: "strike",
    });
  });
});

test("a bowler's name excuses no mistake", async () => {
  const way = { takes: "told, list", balls: AS_A_LIST, reads: "name" };
  const files = game({ ...way, isStrike: "balls[0] === 10", extra: 1 });
  expect(await reportIn(files, ".", QUICK)).toMatchObject({
    called: 'new Game(), add("Ann", list) for each frame, score("Ann")',
    next: "strike",
  });
});

test("nor does a default, in code that scores a strike and a spare with it", async () => {
  const way = { takes: "list, told = 0", balls: AS_A_LIST };
  const files = game({
    ...way,
    isStrike: "!told && balls[0] === 10",
    extra: "(later[0] === 10 ? 1 : 2)",
  });
  expect((await reportIn(files, ".", QUICK)).next).toBe("strike");
});

test("nor does a third ball, if the extra ones come as a frame more", async () => {
  const way = {
    takes: "first, second = 0, told = 0",
    balls: "first === 10 ? [10] : [first + 0, second + told]",
  };
  const files = game({ ...way, isStrike: "balls[0] === 10", extra: 1 });
  expect((await reportIn(files, ".", { ...QUICK, spelling: "racks" })).next).toBe("strike");
});
