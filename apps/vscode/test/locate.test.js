import { format } from "@tenpin/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

import { locate } from "../src/find/locate.js";
import { readSelection } from "../src/find/selection.js";
import { at, fileOf, games } from "./cursor.js";

const GAME = "X 7/ 9- X -8 8/ -6 X X X81";
const KATA_LINES = [
  "-- ".repeat(10),
  "X ".repeat(12),
  `${"5/ ".repeat(10)}5`,
  "9- ".repeat(10),
  "12 ".repeat(10),
].map((line) => line.trim());
const [GUTTER, PERFECT, , NINES] = KATA_LINES;

/** Every so many columns of a line, and each one at or beside the end of a game. */
function columnsOf(line, marks) {
  const ends = marks.flatMap(({ start, text }) => [start, start + text.length]);
  const isTried = (column) =>
    column % (ends.length > 0 ? 16 : 6) === 0 || ends.some((end) => Math.abs(end - column) <= 1);
  return Array.from({ length: line.length + 1 }, (_, column) => column).filter(isTried);
}

/** The games in a line are between « and ». Each must be found from within, and nothing from without. */
function expectExactly(path, marked, legal = true) {
  const line = marked.replace(/[«»]/g, "");
  const marks = [...marked.matchAll(/«(.*?)»/g)].map(({ 1: text, index }, n) => ({
    text,
    start: index - 2 * n,
  }));
  const wrong = [];
  for (const column of columnsOf(line, marks)) {
    const found = locate(fileOf(path, line), column);
    const game = marks.findLast(({ start }) => start <= column);
    const past = game && line.slice(game.start + game.text.length, column);
    // Over the separators just after a game, it may show or not.
    if (past && /^[\s|,]+$/.test(past) && !found) continue;
    const expected = game && /^[\s|,]*$/.test(past) ? game.text : undefined;
    if (found?.text !== expected || (found && !found.problem !== legal))
      wrong.push(`${line.slice(0, column)}‸${line.slice(column)} shows ${found?.text}`);
  }
  expect(wrong).toEqual([]);
}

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

  /** After a number, a ninth-frame strike and an open tenth could as well be a tenth alone. */
  const hasClearEnds = ({ frames }) => frames[8].kind !== "strike" || frames[9].kind !== "open";

  // biome-ignore format: a line of a file to a line
  const SURROUNDINGS = [
    "@", "- @", "* @", "12. @", "3) @", "(3) @", "#4 @", "> @", "**@**", "<td>@</td>", "<!-- @ -->", "/* @ */", "//@",
    "Game 2 @", "Lane 12 @", "Ann - @ - not bad", "Ann\t@\t167", "Ann,@,167", "3/14 @", "2026-03-14 19:30 @ 167", "12   @",
    "| 12 | @ | 30 |", "@ -> 167", "@ (167)", "@ - 167", "@ 300 2", "@ 2 days ago", "@.", '"@\\n"', "@ // best",
  ];
  test.each(SURROUNDINGS)("any game is found exactly, in %j", (around) => {
    const property = fc.property(
      games.filter(hasClearEnds),
      fc.constantFrom("kata", "sheet"),
      (game, style) => expectExactly("a.txt", around.replace("@", `«${format(game, style)}»`)),
    );
    fc.assert(property, { seed: SURROUNDINGS.indexOf(around), numRuns: 1 });
  });

  test.each([
    `«${GAME}» vs «${NINES}»`,
    `«${GAME}», «${NINES}»`,
    `«${GAME}» «${NINES}»`,
    `«${PERFECT}»    «${PERFECT}»`,
    `| «${GAME}» | «X 7/ 9-» |`,
    `«X 7/ 9- X 52» and «X X 7/ 9- 81»`,
    `7 «${GAME}»`,
    `Was it «${GAME}»?`,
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

test("a word in place of a frame leaves both sides without a score", () =>
  expectExactly("bowling.txt", "X 7/ oops X -8 8/ -6 X X X81"));

describe("only in a file about bowling", () => {
  test.each([
    "«XXXXXXXXXXXX»",
    '"«12121212121212121212»"',
    "after «X 7/» you need a ball",
    "a turkey is «X X X», they say",
    '"«71 23»"',
    '"«X7/»"',
    "rolls = «[10, 10, 10]»",
    "play«(10, 7, 3, 9, 0, 10, 0, 8, 8, 2, 0, 6, 10, 10, 10, 8, 1)»",
    "Bo\t2026-03-21\t«9\t0\t9\t0\t9\t0\t9\t0\t9\t0\t9\t0\t9\t0\t9\t0\t9\t0\t9\t0»\t\t90",
    "Bo,3/21,«10,,10,,10,,10,,10,,10,,10,,10,,10,,10,10,10»,300",
  ])("%s", (line) => {
    expectExactly("/home/ann/Bowling/a.txt", line);
    expectExactly("a.txt", line.replace(/[«»]/g, ""));
  });

  test("the opening text can say so, but not text far down", () => {
    expect(at("a.txt", "Ten-pin results\n\nXXX‸XXXXXXXXX").game.total).toBe(300);
    expect(at("a.txt", `${"\n".repeat(5000)}bowling\nXXX‸XXXXXXXXX`)).toBeUndefined();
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

describe("a selection", () => {
  const select = (path, text) =>
    readSelection(fileOf(path, `; ${text};`), { start: 2, end: 2 + text.length });

  test.each([
    ["71 23", 13],
    ["--", 0],
    ["x", 10],
    ["18 X 24", 31],
    ["10, 7,\n3", 30],
  ])("of %j is read as it is", (text, total) => {
    for (const path of ["Untitled-1", "bowling.py"])
      expect(select(path, text).game.total).toBe(total);
    expect(select("a.txt", text)).toBeUndefined();
  });

  test("with a slip in it shows the slip", () => {
    expect(select("Untitled-1", "X 7/ 9o").problem.code).toBe("unknown-mark");
  });

  test.each(["", "  ", "score", "roll(10)", "71", "300", "2026", " -1.5", "2026-03-14"])(
    "of %j is left to the usual rules",
    (text) => {
      expect(select("Untitled-1", text)).toBeUndefined();
    },
  );
});

describe("however large the file", () => {
  test.each([
    ["in one line", " "],
    ["in many lines", "\n"],
  ])("%s, little of it is read", (_, gap) => {
    // This game shows only in a file about bowling, so the opening is read as well.
    const half = `bowling${gap}`.repeat(100_000);
    const text = `${half}XXXXXXXXXXXX${gap}${half}`;
    let read = 0;
    const slice = (start, end) => {
      read += text.slice(start, end).length;
      return text.slice(start, end);
    };
    const file = { ...fileOf("a.txt", text), slice };
    expect(locate(file, half.length + 3)).toMatchObject({
      start: half.length,
      game: { total: 300 },
    });
    expect(read).toBe(8000);
    readSelection(file, { start: 0, end: text.length });
    expect(read).toBeLessThanOrEqual(12_000);
  });

  test("only the four nearest lists are read", () => {
    const perfect = (frame) => `[${frame.replace("1", "‸1")}${`, ${frame}`.repeat(11)}]`;
    expect(at("bowling.js", perfect("f(g(h(10)))")).game.total).toBe(300);
    expect(at("bowling.js", perfect("f(g(h(i(10))))"))).toBeUndefined();
  });

  test("a long run of numbers is not searched for games", () => {
    expect(at("a.txt", `‸${GAME} 167${" 1".repeat(50)}`).game.total).toBe(167);
    expect(at("a.txt", `‸${GAME} 167${" 1".repeat(60)}`)).toBeUndefined();
  });
});
