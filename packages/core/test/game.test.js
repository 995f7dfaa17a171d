import { expect, test } from "vitest";
import { BowlingError, formatCard, newGame, parse, roll } from "../src/index.js";

const play = (...balls) => balls.reduce((game, ball) => roll(game, ball), newGame());
const ball = (pins, mark) => ({ pins, mark, foul: false, split: false });

test("a frame has no score while a ball is owed", () => {
  expect(play(10, 7, 3)).toStrictEqual({
    frames: [
      { balls: [ball(10, "X")], kind: "strike", bonus: [7, 3], score: 20, total: 20 },
      { balls: [ball(7, "7"), ball(3, "/")], kind: "spare", bonus: [] },
    ],
    total: 30,
    max: 280,
    strikes: 1,
    spares: 1,
    finished: false,
    next: { frame: 3, ball: 1, standing: 10 },
  });
});

test("ten pins after a foul is a spare", () => {
  const game = play("foul", 10);
  expect(game).toMatchObject({ strikes: 0, spares: 1 });
  expect(game.frames[0].balls).toEqual([{ ...ball(0, "F"), foul: true }, ball(10, "/")]);
});

test("the tenth holds its extra balls, which are also its bonus", () => {
  const game = play(...Array(18).fill(0), 10, 0, 10);
  expect(game).toMatchObject({ strikes: 1, spares: 1, finished: true });
  expect(game).not.toHaveProperty("next");
  expect(game.frames[9]).toMatchObject({ kind: "strike", bonus: [0, 10], score: 20 });
});

test("a perfect game has twelve strikes", () => {
  expect(play(...Array(12).fill(10))).toMatchObject({ strikes: 12, total: 300, max: 300 });
});

test("roll leaves its game alone, and accepts a copy made through JSON", () => {
  const game = play(10, -0);
  const copy = JSON.parse(JSON.stringify(game));
  expect(roll(copy, 3)).toStrictEqual(roll(game, 3));
  expect(game).toStrictEqual(copy);
});

test.each([
  [[7], 4, "too-many-pins"],
  [[], 11, "invalid-pins"],
  [[], "strike", "invalid-pins"],
  [Array(20).fill(0), "foul", "game-over"],
])("after %j, rolling %j is %s", (before, next, code) => {
  const attempt = () => roll(play(...before), next);
  expect(attempt).toThrow(BowlingError);
  expect(attempt).toThrow(expect.objectContaining({ code, start: before.length }));
});

test("the card of a finished game", () => {
  expect(formatCard(parse("X 7/ 9- X -8 8/ -6 X X X81").game)).toBe(`\
┌─────┬─────┬─────┬─────┬─────┬─────┬─────┬─────┬─────┬───────┐
│  1  │  2  │  3  │  4  │  5  │  6  │  7  │  8  │  9  │  10   │
├─────┼─────┼─────┼─────┼─────┼─────┼─────┼─────┼─────┼───────┤
│   X │ 7 / │ 9 - │   X │ - 8 │ 8 / │ - 6 │   X │   X │ X 8 1 │
│  20 │  39 │  48 │  66 │  74 │  84 │  90 │ 120 │ 148 │   167 │
└─────┴─────┴─────┴─────┴─────┴─────┴─────┴─────┴─────┴───────┘`);
});

test("a card names its bowler, and leaves unscored frames blank", () => {
  const lines = formatCard(parse("9- X 7").game, { bowler: "Ann" }).split("\n");
  expect(lines[0]).toBe("Ann");
  expect(lines[4]).toBe("│ 9 - │   X │ 7   │     │     │     │     │     │     │       │");
  expect(lines[5]).toBe("│   9 │     │     │     │     │     │     │     │     │       │");
});
