import { readFileSync } from "node:fs";
import { format, newGame, roll } from "@tenpin/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { locate } from "../src/find/locate.js";
import { at } from "./cursor.js";

const GAME = "X 7/ 9- X -8 8/ -6 X X X81";
const KATA_LINES = [
  "-- ".repeat(10),
  "X ".repeat(12),
  `${"5/ ".repeat(10)}5`,
  "9- ".repeat(10),
  "12 ".repeat(10),
].map((line) => line.trim());
const [GUTTER, PERFECT, , NINES] = KATA_LINES;

/** Puts the cursor in every column of a line, and gives what is found in each. */
const sweep = (path, line) =>
  Array.from({ length: line.length + 1 }, (_, column) =>
    at(path, `${line.slice(0, column)}‸${line.slice(column)}`),
  );

/** The games in a line are between « and ». Each must be found from within, and nothing from without. */
function expectExactly(path, marked, legal = true) {
  const line = marked.replace(/[«»]/g, "");
  const games = [...marked.matchAll(/«(.*?)»/g)].map(({ 1: text, index }, n) => ({
    text,
    start: index - 2 * n,
  }));
  const found = sweep(path, line);
  const expected = found.map(
    (_, column) =>
      games.find(({ text, start }) => start <= column && column <= start + text.length)?.text,
  );
  expect(
    found.map((each) => each?.text),
    line,
  ).toEqual(expected);
  for (const each of found.filter(Boolean)) expect(!each.problem, line).toBe(legal);
}

const cases = readFileSync(new URL("fixtures/hover.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n");
test.each(cases.map((row) => JSON.parse(row)))(
  "$file: $line gives $score",
  ({ file, line, score }) => {
    const hover = at(file, line)?.hover;
    expect(hover ? Number(/^\*\*(\d+)\*\*/.exec(hover)?.[1]) : null).toBe(score);
  },
);

describe("anywhere", () => {
  test.each(KATA_LINES)("%s is found alone and in quotes", (line) => {
    for (const around of [
      "@",
      "  @ ",
      'f("@", 1);',
      "`@`",
      "- @",
      "// @",
      "| `@` | 1 |",
      "@ = 0",
      "1. @",
    ]) {
      expectExactly("a.txt", around.replace("@", `«${line}»`));
    }
  });

  // biome-ignore format: a line of a file to a line
  const SURROUNDINGS = [
    "@", "- @", "* @", "12. @", "3) @", "(3) @", "7 @", "#4 @", "> @", "**@**", "<td>@</td>", "<!-- @ -->", "/* @ */", "//@",
    "Game 2 @", "Lane 12 @", "Ann - @ - not bad", "Ann\t@\t167", "Ann,@,167", "3/14 @", "2026-03-14 19:30 @ 167", "12   @",
    "| 12 | @ | 30 |", "@ -> 167", "@ (167)", "@ - 167", "@ 300 2", "@ 2 days ago", "Was it @?", "@.", '"@\\n"', "@ // best",
  ];
  test.each(SURROUNDINGS)("any game is found exactly, in %j", (around) => {
    const games = fc
      .array(fc.oneof(fc.nat(10), fc.constant(10)), { minLength: 21, maxLength: 21 })
      .map((wishes) =>
        [7, 10, ...wishes].reduce(
          (game, pins) => (game.next ? roll(game, Math.min(pins, game.next.standing)) : game),
          newGame(),
        ),
      );
    const property = fc.property(games, fc.constantFrom("kata", "sheet"), (game, style) =>
      expectExactly("a.txt", around.replace("@", `«${format(game, style)}»`)),
    );
    fc.assert(property, { seed: 167, numRuns: 15 });
  });

  test.each([
    `«${GAME}» vs «${NINES}»`,
    `«${GAME}», «${NINES}»`,
    `«${GAME}» «${NINES}»`,
    `«${PERFECT}»    «${PERFECT}»`,
    `| «${GAME}» | «X 7/ 9-» |`,
    `«X 7/ 9- X 52» and «X X 7/ 9- 81»`,
    `«${NINES}» 90`,
    `«${GUTTER}» 0`,
    `«${PERFECT}» 330`,
    `Ann bowled «${PERFECT}» today`,
    "«X 7/ 9-» 48",
    "«X  7/ 9- X  -8 8/ -6 X  X  X81»  167",
    "| 1 | «X | 7/ | 9- | X | -8 | 8/ | -6 | X | X | X 8 1» | 167 |",
    "«X|X|X|X|X|X|X|X|X|X||XX»",
    "«X 7 / 9 - X - 8 8 / - 6 X X X 8 1»",
    "«x 7/ 90 x 08 8/ 06 x x x81»",
    "«X X X 72 (8)/ F9 X ⑦/ 9– XX8»",
    "«5/5/5/5/5/5/5/5/5/5/5»",
    "«X7/9-X-88/-6XXX81» 167",
  ])("%s", (line) => expectExactly("a.txt", line));

  test("-- is a comment in SQL, and a frame in its strings", () => {
    expectExactly("a.sql", `select 1; -- «${GAME}»`);
    expectExactly("a.sql", `select '«${GUTTER}»';`);
  });
});

test.each([
  "«X 7/ 78 X -8 8/ -6 X X X81» 167",
  "- «X 7/ 9 X -8 8/ -6 X X X81»",
  "«78 7/ 9- X -8 8/ -6 X X X 81»",
  "«X 7/ 9? X -8 8/ -6 X X X81»",
  "«X 7/ 9. X -8 8/ -6 X X X81»",
  "«X 7/ oops X -8 8/ -6 X X X81»",
  "«X 7/9-X -8 8/ -6 X X X81»",
  "«Q7 7/ 9- X -8 8/ -6 X X X81»",
  "«X 7/ 9- X -8 8/ -6 X X X8l»",
  "«X 7/ 9- X -8 8/ -6 X X 364»",
  "«X, 7/, 9o, X, 52»",
  "«X 7/ 9?»",
  `«${GAME} X»`,
  `«${NINES} 45»`,
  `«${PERFECT} X»`,
  "«X7/9-X-88/-6XXX811»",
  "«X7/9?X-88/-6XXX81»",
  "«X 7/ 9- X -8 8/ -6 X 177 34»",
  "«X|7/|9-|X|-8|8/|-6|X|X|X||8o»",
  "«X 7/ 9- X -8 8/ -6 X XoX81»",
  "«X|7//9-|X|-8|8/|-6|X|X|X||81»",
  "«X, 7/, 9-, X, -8X 8/, -6, X, X, X81»",
  "«X 7 / 9 - X - 8 o / - 6 X X X 8 1»",
])("no part of an illegal game gets a score: %s", (line) => expectExactly("a.txt", line, false));

describe("only in a file about bowling", () => {
  test.each([
    "«XXXXXXXXXXXX»",
    '"«12121212121212121212»"',
    "after «X 7/» you need a ball",
    "a turkey is «X X X», they say",
    '"«71 23»"',
    '"«X7/»"',
    "rolls = [«10, 10, 10»]",
    "play(«10, 7, 3, 9, 0, 10, 0, 8, 8, 2, 0, 6, 10, 10, 10, 8, 1»)",
    "Bo\t2026-03-21\t«9\t0\t9\t0\t9\t0\t9\t0\t9\t0\t9\t0\t9\t0\t9\t0\t9\t0\t9\t0»\t\t90",
    "Bo,3/21,«10,,10,,10,,10,,10,,10,,10,,10,,10,,10,10,10»,300",
  ])("%s", (line) => {
    expectExactly("/home/ann/Bowling/a.txt", line);
    expectExactly("a.txt", line.replace(/[«»]/g, ""));
  });

  test("the opening text can say so, but not text far down", () => {
    expect(at("a.txt", "Ten-pin results\n\nXXX‸XXXXXXXXX").game.total).toBe(300);
    expect(at("a.txt", `${"\n".repeat(50)}bowling\nXXX‸XXXXXXXXX`)).toBeUndefined();
  });
});

test.each([
  "10 20 30 40 50 60 70 80 90 00",
  "11 12 13 14 15 16 17 18 21 22",
  "[-1, -1, -1, -1, -1, -1, -1, -1, -1, -1]",
  "30: -- -- -- -- -- -- -- -- -- --",
  "X, X, X, X, X, X, X, X, X, X, X, X",
  "X ".repeat(24),
  "card: XXXXXXXXXX12",
  "e|--5/7---3-2---1-----|",
  "1/ 2/ 3/",
])("a look-alike gets nothing: %s", (line) => expectExactly("a.txt", line));

test.each([
  "-".repeat(20),
  "|--|--|--|--|--|--|--|--|--|--|",
  "| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 |",
  "| 20 | 39 | 48 | 66 | 74 | 84 | 90 | 120 | 148 | 167 |",
  '"3/4/2026", "555-0134", "2026-03-14", "1/2", "X"',
  "lanes 11 12, from 7 - 9",
  "rollMany(20, 0); range(0, 10); [1, 2]; y = X - 1; // XXX",
  "│   X │ 7 / │ 9 - │   X │ - 8 │ 8 / │ - 6 │   X │   X │ X 8 1 │",
])("even in a file about bowling, a look-alike gets nothing: %s", (line) =>
  expectExactly("bowling.md", line),
);

test("a hover reads a bounded part of any file", () => {
  const long = `${"a ".repeat(100_000)}${GAME} ${"b ".repeat(100_000)}`;
  let read = 0;
  const text = {
    slice(from, to) {
      read += to - from;
      return long.slice(from, to);
    },
  };
  const source = { path: "a.txt", lineCount: 1e6, lineAt: () => text };
  expect(locate(source, 500_000, 200_003)).toMatchObject({ start: 200_000, game: { total: 167 } });
  expect(read).toBeLessThan(10_000);
});

test("a caret beyond the last line finds nothing", () => {
  expect(locate({ path: "a.txt", lineCount: 1, lineAt: () => GAME }, 1, 0)).toBeUndefined();
});

test("any line at all gives a game that covers the cursor, or nothing", () => {
  const lines = fc.string({
    unit: fc.constantFrom(...'XX7/9-- 10 5,|  "(8)?.a'),
    maxLength: 60,
    size: "max",
  });
  const property = fc.property(lines, fc.nat(60), (line, wish) => {
    const column = Math.min(wish, line.length);
    const found = locate({ path: "bowling", lineCount: 1, lineAt: () => line }, 0, column);
    expect(!found || (found.start <= column && column <= found.end)).toBe(true);
  });
  fc.assert(property, { seed: 167, numRuns: 2000 });
});
