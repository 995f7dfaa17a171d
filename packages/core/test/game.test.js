import { expect, test } from "vitest";
import {
  BowlingError,
  cardRows,
  explainFrame,
  format,
  formatCard,
  newGame,
  parse,
  roll,
} from "../src/index.js";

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
  [[], "11", "invalid-pins"],
  [[], "7/", "invalid-pins"],
  [[], "", "invalid-pins"],
  [[], null, "invalid-pins"],
  [[], { pins: "7" }, "invalid-pins"],
  [[], "?", "unknown-mark"],
  [[], "/", "misplaced-spare"],
  [[0], "X", "misplaced-strike"],
  [[1], "S8", "unknown-mark"],
  [[], { pins: 10, split: true }, "unknown-mark"],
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

test.each([
  [63, 63, 1],
  [62, 33, 2],
  [32, 25, 3],
  [24, 19, 4],
  [18, 15, 5],
  [1, 9, 10],
  [0, 63, 1],
])("given %i columns, the card takes %i, in %i strips", (width, widest, strips) => {
  const card = formatCard(play(...Array(12).fill(10)), { width });
  expect(Math.max(...card.split("\n").map(({ length }) => length))).toBe(widest);
  expect(card.match(/^┌.*┐\n(?:[│├].*[│┤]\n){4}└.*┘$/gm)).toHaveLength(strips);
  expect(
    card
      .match(/\d+0/g)
      .filter((n) => n !== "10")
      .join(),
  ).toBe("30,60,90,120,150,180,210,240,270,300");
});

test("any run of frames is drawn with its numbers and borders, begun or not", () => {
  expect(cardRows(parse("X 7/ 9-").game, 1, 4)).toEqual({
    top: "┌─────┬─────┬─────┐",
    numbers: "│  2  │  3  │  4  │",
    rule: "├─────┼─────┼─────┤",
    marks: "│ 7 / │ 9 - │     │",
    totals: "│  39 │  48 │     │",
    bottom: "└─────┴─────┴─────┘",
  });
  expect(cardRows(newGame(), 8).numbers).toBe("│  9  │  10   │");
});

test.each([
  ["X 7/ 9- X -8", 3, "Frame 4: strike, 10 + 0 + 8 = 18"],
  ["X 7/ 9-", 1, "Frame 2: spare, 10 + 9 = 19"],
  ["9F", 0, "Frame 1: open, 9 + 0 = 9"],
  ["X 4", 0, "Frame 1: strike, 10 + 4 so far, with more to come"],
  ["X 4", 1, "Frame 2: unfinished, 4 so far, with more to come"],
  [`${"--".repeat(9)}X8/`, 9, "Frame 10: strike, 10 + 8 + 2 = 20"],
])("in %s, the frame at %i is explained", (line, index, words) => {
  expect(explainFrame(parse(line).game, index)).toBe(words);
});

test("a frame that has not begun cannot be explained", () => {
  expect(() => explainFrame(play(10), 1)).toThrow(RangeError);
});

test("10 in digits is ten pins, and a Ball counts by its pins", () => {
  expect(format(play("10", 0, "10", 2, ball(3, "/")))).toBe("X -/ 23");
});

test.each([
  ["roll", (game) => roll(game, 1)],
  ["format", format],
  ["formatCard", formatCard],
  ["cardRows", cardRows],
  ["explainFrame", (game) => explainFrame(game, 0)],
])("%s says so when it is given no game", (_, use) => {
  expect(() => use(parse("X"))).toThrow(
    new TypeError("This is what parse returns, not a game. Pass its .game."),
  );
  for (const other of [undefined, "X", { frames: [[10]] }]) {
    expect(() => use(other)).toThrow(/not a game: it needs frames/);
  }
});

test.each([
  [[{ pins: "7" }], /^TypeError: Ball 1 .* "7" is not a pin count/],
  [[{ pins: 7 }, { pins: 8 }], /^TypeError: Ball 2 .* 8 cannot fall/],
  [[7], /^TypeError: Ball 1 .* undefined is not a pin count/],
])("roll refuses a hand-made game with the balls %j", (balls, words) => {
  expect(() => roll({ frames: [{ balls }] }, 2)).toThrow(
    expect.toSatisfy((error) => words.test(String(error))),
  );
});
