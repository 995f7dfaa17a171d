import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { BowlingError, format, parse, score } from "../src/index.js";

const rows = readFileSync(new URL("fixtures/notation.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((row) => JSON.parse(row));
const NINE = "-- ".repeat(9);

describe("the notation cases", () => {
  test.each(rows.filter((row) => "score" in row))("$about scores $score", (row) => {
    expect(score(row.input, row)).toBe(row.score);
    expect(parse(row.input, row).game).toMatchObject({ total: row.score, finished: true });
  });

  test.each(rows.filter((row) => row.unfinished))("$about is unfinished", (row) => {
    const { game, problem } = parse(row.input);
    expect(problem).toBeUndefined();
    expect(game).toMatchObject({ ...row.unfinished, finished: false });
    expect(() => score(row.input)).toThrow(expect.objectContaining({ code: "unfinished" }));
  });

  test.each(rows.filter((row) => row.problem))("$about is $problem", (row) => {
    const { problem } = parse(row.input);
    expect(problem.code).toBe(row.problem);
    if (row.at) expect(row.input.slice(problem.start, problem.end)).toBe(row.at);
    expect(() => score(row.input)).toThrow(BowlingError);
    expect(() => score(row.input)).toThrow(expect.objectContaining(problem));
  });
});

describe("problems", () => {
  test.each([
    ["X 78", "too-many-pins", "8", "Frame 2: only 3 pins were standing, so 8 cannot fall."],
    ["92", "too-many-pins", "2", "only 1 pin was standing"],
    ["-X", "misplaced-strike", "X", "write -/."],
    ["FX", "misplaced-strike", "X", "write F/."],
    ["S7X", "misplaced-strike", "X", "write S7/."],
    ["10 7/ 9- 10 -8 8/ -6 10 10 X81", "ambiguous", "10", "a miss is a dash elsewhere"],
    [`${NINE}X 10`, "ambiguous", "10", "Write X or 1-"],
    ["10 7 3 9 - 10", "ambiguous", "10", "mixes pin counts with a dash"],
    ["10 0 7 3 9 0 10 0 0 8 8 2 0 6 10 0 10 0 10 8 1", "too-many-pins", "9", "padded with a 0"],
    [`10${" 0".repeat(19)}`, "game-over", "0", "padded with a 0"],
    ["0,10,1,5,X,5,7", "too-many-pins", "7", "Frame 4: only 5 pins were standing"],
    ["X 10 7 20 34", "frame-shape", "7", 'Frame 3: "7" has a ball too few'],
    ["X 7X", "misplaced-strike", "X", "write 7/."],
    ["X 7 2- 34", "frame-shape", "7", 'Frame 2: "7" has a ball too few'],
    ["X5 7/", "frame-shape", "X5", 'Frame 1: "X5" has a ball too many'],
    [`${"-- ".repeat(8)}XX X X`, "frame-shape", "XX", "Frame 9"],
    ["X|7/||9-", "frame-shape", "||", "Frame 3: it is empty"],
    ["X|X|X|X|X|X|X|X|X||81", "frame-shape", "||", "Frame 10: it is empty"],
    ["X? 7/", "unknown-mark", "?", "Frame 1"],
    ["X 7 / 9 - huh", "unknown-mark", "h", "Frame 4"],
    ["X 🎳", "unknown-mark", "🎳", '"🎳" is not a mark'],
    ["X \x1b[2J", "unknown-mark", "\x1b", '"\\u{1b}"'],
    ["7S2", "unknown-mark", "S2", "only a first ball can leave a split"],
    ["[10, 11]", "invalid-pins", "11", "Frame 2: 11 is not a pin count"],
    ["[3, -1]", "invalid-pins", "-1", '"-1" is not a pin count'],
    [" 10 ", "ambiguous", "10", "notation"],
    [`${NINE}7/ X X`, "game-over", "X", 'over after 21 balls, so "X" is a ball too many'],
  ])("%j is %s at %j", (line, code, at, words) => {
    const { problem } = parse(line);
    expect(problem.code).toBe(code);
    expect(line.slice(problem.start, problem.end)).toBe(at);
    expect(problem.message).toContain(words);
  });

  test.each([[Number.NaN], ["7"], [null], [undefined], [Object.create(null)], [7n]])(
    "an array item that is no count is invalid, at its index (%#)",
    (item) => {
      expect(parse([10, item]).problem).toMatchObject({ code: "invalid-pins", start: 1, end: 2 });
    },
  );

  test.each(["10 7 8", "10 0 7 8 9", "0 ".repeat(21)])("%j is not blamed on padding", (line) => {
    expect(parse(line).problem.message).not.toContain("padded");
  });

  test("the game is kept up to the problem", () => {
    const { game, spans } = parse("X 7/ 9?");
    expect(format(game)).toBe("X 7/ 9");
    expect(spans).toHaveLength(3);
  });

  test("1,000 characters are read, and 1,001 are not", () => {
    const perfect = "X X X X X X X X X X X X";
    expect(score(perfect.padEnd(1000))).toBe(300);
    expect(() => score(perfect.padEnd(1001))).toThrow(/too long/);
    expect(parse(Array(1001).fill(0)).problem.code).toBe("too-long");
  });

  test("something that is neither text nor an array is a type error", () => {
    expect(() => parse(null)).toThrow(/string of notation or an array/);
  });
});

describe("layouts", () => {
  test("each frame has a span, and the tenth's covers its extra balls", () => {
    const line = " X S7/ 9- X -8 8/ -6 X X X 81 ";
    const texts = parse(line).spans.map(({ start, end }) => line.slice(start, end));
    expect(texts).toEqual(["X", "S7/", "9-", "X", "-8", "8/", "-6", "X", "X", "X 81"]);
  });

  test.each([
    ["[10, 10]", undefined, 30],
    ["10 10", "pins", 30],
    ["10 10", "marks", 2],
    ["10 7/ 9- 10 -8 8/ -6 10 10 X81", "marks", 75],
    ["10,,7,3", undefined, 30],
    ["f 10 4", undefined, 18],
    ["\ufeffX\u00a07/", undefined, 30],
    ["10 10 10 10 10 10 10 10 10 5 3", undefined, 261],
    ["X 10 X", undefined, 22],
    ["X 10 X", "pins", 60],
    ["X 10 5 3", undefined, 51],
    ["10 7 / 9", undefined, 48],
    ["[X, 7, 3]", undefined, 30],
    ["G 10 10 g 4", undefined, 38],
  ])("%j, as %s, totals %i", (line, notation, total) => {
    expect(parse(line, { notation })).toEqual({
      game: expect.objectContaining({ total }),
      spans: expect.any(Array),
    });
  });

  test("pin counts are not tried where marks were asked for", () => {
    expect(parse("X 10 5 3", { notation: "marks" }).problem.code).toBe("frame-shape");
  });

  test("marks are refused where pins were asked for", () => {
    expect(() => score("XXXXXXXXXXXX", { notation: "pins" })).toThrow(/not a pin count/);
  });
});

describe("lists", () => {
  const nine = Array(9).fill([0, 0]);

  test.each([
    [
      ["X", "7/", "9-"],
      ["0-1", "1-2", "2-3"],
    ],
    [
      ["9", "-", "X"],
      ["0-2", "2-3"],
    ],
    [
      [[10], [7, 3], [9]],
      ["0-1", "1-2", "2-3"],
    ],
    [
      [...nine, [10], [8, 1]],
      [...nine.map((_, at) => `${at}-${at + 1}`), "9-11"],
    ],
  ])("the spans of %j count its items", (list, spans) => {
    expect(parse(list).spans.map(({ start, end }) => `${start}-${end}`)).toEqual(spans);
  });

  test.each([
    [[[10], [7], [2, 0]], "frame-shape", 1, '"7" has a ball too few'],
    [
      [
        [7, null],
        [2, 0],
      ],
      "frame-shape",
      0,
      "a ball too few",
    ],
    [[[10], [], [2, 0]], "frame-shape", 1, "it is empty"],
    [[[10, 3]], "frame-shape", 0, '"10,3" has a ball too many'],
    [[[10, 0, 3]], "frame-shape", 0, "a ball too many"],
    [
      [
        [1, 2],
        [7, 8],
      ],
      "too-many-pins",
      1,
      "8 cannot fall",
    ],
    [[[null, 10]], "invalid-pins", 0, "null"],
    [[[[10]]], "invalid-pins", 0, "object"],
    [[...nine, [1, 2], [3]], "game-over", 10, '"3" is a ball too many'],
    [["X", "7", "2-"], "frame-shape", 1, "a ball too few"],
    [["X", "", "2-"], "frame-shape", 1, "it is empty"],
    [["X", "7/", "9?"], "unknown-mark", 2, '"?"'],
    [["9-", "10"], "ambiguous", 1, "Write X or 1-"],
    [[10, "7/"], "invalid-pins", 1, "not one ball"],
  ])("%j is %s at item %i", (list, code, start, words) => {
    const message = expect.stringContaining(words);
    expect(parse(list).problem).toEqual({ code, start, end: start + 1, message });
  });

  test("a strike may stand bare among frames", () => {
    expect(parse([10, [7, 3], "X"])).toMatchObject({ game: parse("X 7/ X").game });
  });

  test("the notation settles a list of strings too", () => {
    expect(parse(["10", "10"], { notation: "pins" }).game.total).toBe(30);
  });
});

describe("format", () => {
  test.each([
    ["kata", "X 7/ 9- X -8 8/ -6 X X X 81"],
    ["sheet", "X 7/ 9- X -8 8/ -6 X X X81"],
    ["pipes", "X|7/|9-|X|-8|8/|-6|X|X|X||81"],
    ["compact", "X7/9-X-88/-6XXX81"],
    ["pins", "10 7 3 9 0 10 0 8 8 2 0 6 10 10 10 8 1"],
  ])("%s is written %s", (style, line) => {
    expect(format(parse("x 73 90 x 08 82 06 x x x 8 1").game, style)).toBe(line);
  });

  test.each(["X X X", "X X 8", "X -/", "7/ X", "X S81"])("the kata cuts a tenth as %s", (tenth) => {
    expect(format(parse(NINE + tenth.replaceAll(" ", "")).game)).toBe(NINE + tenth);
  });

  test("fouls are kept, and splits in every style but pins", () => {
    const { game } = parse("⑧/ F9");
    expect(format(game)).toBe("S8/ F9");
    expect(format(game, "pins")).toBe("8 2 F 9");
  });

  test("an unknown style is an error that lists the styles", () => {
    expect(() => format(parse("X").game, "toString")).toThrow(/kata, sheet/);
  });
});
