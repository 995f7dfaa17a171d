// A project's own lists show how it writes a game.
import { describe, expect, test } from "vitest";
import { asMarks } from "../src/games/cells.js";
import { spellingNamed } from "../src/games/spellings.js";
import { languageOf } from "../src/languages/languages.js";
import { readSource } from "../src/languages/source.js";
import { gamesListedIn } from "../src/search/lists.js";
import { QUICK, reportIn } from "./kata.js";
import { SUM_BALLS, withMistake } from "./solutions.js";

const GAME = "X 7/ 9- X -8 8/ -6 X X X 81";

function gamesIn(name, text, spelling) {
  const file = readSource(name, languageOf(name), text);
  return gamesListedIn([file], spellingNamed(spelling)).map(({ cells }) => asMarks(cells));
}

// biome-ignore format: a list to a line reads best
test.each([
  ["a.js", "pins", "[10, 7,3, // a spare\n 9,0, 10, 0,8, 8,2, 0,6, 10, 10, 10,8,1,\n]"],
  ["A.java", "pins", "new int[] {10,-1, 7,3, 9,0, 10,-1, 0,8, 8,2, 0,6, 10,-1, 10,-1, 10,8,1}"],
  ["a.py", "frames", "[(10, None), (7, 3), (9, 0), (10,), (0, 8), (8, 2), (0, 6), (10,), (10,), (10, 8, 1)]"],
  ["a.rb", "frames", "[['X', ' '], [7, '/'], [9, '-'], ['X'], [0, 8], [8, 2], [0, 6], [10], [10], [10, 8, 1]]"],
  ["a.php", "frame-marks", "<?php $a = ['X', '7-3', '9-0', '10', '0-8', '8-2', '0-6', 'X', 'X', 'X 8-1'];"],
])("a game is read in %s, as deep as %s: %s", (name, spelling, text) => {
  expect(gamesIn(name, text, spelling)).toEqual([GAME]);
});

test.each([
  ["an unfinished game", `[${Array(19).fill(1)}]`],
  ["a game with a ball too many", `[${Array(21).fill(1)}]`],
  ["a comment", `// [${Array(20).fill(1)}]`],
  ["a list of frames", `[${Array(10).fill("[1, 1]")}]`],
])("%s is no list of a game's balls", (_, text) => {
  expect(gamesIn("a.js", text, "pins")).toEqual([]);
});

const scoring = (body) => ({ "bowling.mjs": `export function score(boxes) { ${body} }` });
const testing = (list) => ({
  "bowling.test.mjs": `import { score } from "./bowling.mjs"; expect(score(${JSON.stringify(list)})).toBe(167);`,
});

describe("code that wants -1 beside a strike", () => {
  const SHEET = [10, -1, 7, 3, 9, 0, 10, -1, 0, 8, 8, 2, 0, 6, 10, -1, 10, -1, 10, 8, 1];
  const RIGHT = `
    const lacksItsBox = (pins, at) => at % 2 === 0 && pins === 10 && boxes[at + 1] !== -1;
    if (boxes.slice(0, 18).some(lacksItsBox)) throw new Error("not a sheet");
    const balls = boxes.filter((pins) => pins >= 0);
    ${SUM_BALLS}`;
  const EXAMPLE = {
    "bowling.mjs": `${scoring(RIGHT)["bowling.mjs"]} export const sample = [${SHEET}];`,
  };

  test.each([
    ["its tests show", { ...scoring(RIGHT), ...testing(SHEET) }],
    ["an example in it shows", EXAMPLE],
  ])("is not failed, if %s that", async (_, files) => {
    await expect(reportIn(files, ".", QUICK)).rejects.toThrow(
      `a notation of its own. The project writes [${SHEET}]`,
    );
  });

  test("is failed, if it gets their game wrong too", async () => {
    const wrong = withMistake(RIGHT, "total += 10 + balls[at + 2]", "total += 10");
    expect((await reportIn({ ...scoring(wrong), ...testing(SHEET) }, ".", QUICK)).ok).toBe(false);
  });
});

test("a list with nulls excuses no code that scores the same game without", async () => {
  const wrong = withMistake(SUM_BALLS, "balls[at] === 10", "balls[at] === 10 && frame !== 5");
  const files = {
    ...scoring(`const balls = boxes.filter((pins) => pins !== null); ${wrong}`),
    ...testing([10, null, 7, 3, 9, 0, 10, null, 0, 8, 8, 2, 0, 6, 10, 10, 10, 8, 1]),
  };
  expect((await reportIn(files, ".", QUICK)).ok).toBe(false);
});

describe("code that gets no game right, and gives no number for some", () => {
  const BALLS = [10, 7, 3, 9, 0, 10, 0, 8, 8, 2, 0, 6, 10, 10, 10, 8, 1];
  const READS_PAST_THE_END = scoring(
    "return boxes.reduce((total, pins, at) => total + (pins && pins + boxes[at + 1] + 1), 0);",
  );

  test("is failed, if its tests list their games as we do", async () => {
    const report = await reportIn({ ...READS_PAST_THE_END, ...testing(BALLS) }, ".", QUICK);
    expect(report).toMatchObject({ ok: false, spelling: "pins", next: "open" });
  });

  test.each([
    ["its tests list something else", { ...READS_PAST_THE_END, ...testing([1, ...BALLS]) }],
    [
      "its total does not change",
      { ...scoring("return boxes.at(-1) ? NaN : 1;"), ...testing(BALLS) },
    ],
  ])("is not judged, if %s", async (_, files) => {
    await expect(reportIn(files, ".", QUICK)).rejects.toThrow("may want the game in another form");
  });
});
