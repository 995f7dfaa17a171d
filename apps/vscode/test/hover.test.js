import { expect, test } from "vitest";
import { statusText } from "../src/show/status.js";
import { at } from "./cursor.js";

const paragraphs = (line) => at("a.txt", line).hover.split("\n\n");

test("the score comes first, then the card, then the frame under the cursor", () => {
  expect(paragraphs("Ann: X 7/ 9- ‸X -8 8/ -6 X X X81")).toEqual([
    "**167**, final score",
    expect.stringMatching(/^```text\n┌.*│ X 8 1 │.*┘\n```$/s),
    "Frame 4: strike, 10 + 0 + 8 = 18",
  ]);
});

test.each([
  ["X 7‸/ 9-", "Frame 2: spare, 10 + 9 = 19"],
  ["X 7/ 9-‸", "Frame 3: open, 9 + 0 = 9"],
  ["9- 7/ ‸X 4", "Frame 3: strike, 10 + 4 so far, with more to come"],
  ["9- 7/ X ‸4", "Frame 4: unfinished, 4 so far, with more to come"],
  ["X 7/ 9- X -8 8/ -6 X X X 8‸1", "Frame 10: strike, 10 + 8 + 1 = 19"],
])("%s explains %s", (line, sum) => expect(paragraphs(line).at(-1)).toBe(sum));

test("an unfinished game has its total, its best, and the next ball", () => {
  expect(paragraphs("X 7/ ‸9")[0]).toBe(
    "**48** so far, best possible 269. Next: frame 3, ball 2, 1 pin standing.",
  );
});

test.each([
  ["[10, ‸10, 10]", "**60** so far (or **30** as a tenth frame), best"],
  ['"6/‸X"', "**30** so far (or **20** as a tenth frame), best"],
  ['"63 ‸X"', "**19** so far, best"],
  ['"X ‸X"', "**30** so far, best"],
])("only three balls that could be a tenth frame are scored as one too: %s", (text, start) => {
  expect(at("bowling.js", text).hover.slice(0, start.length)).toBe(start);
});

test.each([
  ["[[10], [7, ‸3], [9, 0]]", "Frame 2: spare, 10 + 9 = 19"],
  ["[10, 7, 3,\n ‸9, 0]", "Frame 3: open, 9 + 0 = 9"],
  ["‸[10, 7, 3, 9, 0]", "```"],
])("in a list, the frame is that of the item at the cursor: %j", (text, last) => {
  expect(at("bowling.js", `x = ${text}`).hover.split("\n").at(-1)).toBe(last);
});

test("the ball that is too many is named", () => {
  expect(paragraphs(`${"9- ".repeat(10)}‸4`)[0]).toContain('"4" is a ball too many');
});

test("from font size 20 the card is folded, with its numbers and borders", () => {
  const card = (size) => at("a.txt", "X 7/ 9- X -8 8/ -6 X X ‸X81", size).hover.split("\n\n")[1];
  expect(card(19)).toBe(card(14));
  expect(card(20).split("\n").slice(1, -1)).toEqual([
    "┌──1──┬──2──┬──3──┬──4──┬──5──┐",
    "│   X │ 7 / │ 9 - │   X │ - 8 │",
    "│  20 │  39 │  48 │  66 │  74 │",
    "├──6──┼──7──┼──8──┼──9──┼──10───┤",
    "│ 8 / │ - 6 │   X │   X │ X 8 1 │",
    "│  84 │  90 │ 120 │ 148 │   167 │",
    "└─────┴─────┴─────┴─────┴───────┘",
  ]);
  expect(card(40)).toContain("\n│  1  │  2  │  3  │  4  │\n");
});

test("an illegal game has the core's message, and the card up to there", () => {
  expect(paragraphs("X 7/ 78 X -8 8/ -6 ‸X X X81")).toEqual([
    "Frame 3: only 3 pins were standing, so 8 cannot fall.",
    expect.stringContaining("│   X │ 7 / │ 7   │     │"),
  ]);
});

test("text from the file stays text", () => {
  expect(paragraphs("X 7/ X5*7 X -8 8/ -6 ‸X X X81")[0]).toContain(String.raw`"X5\*7"`);
});

test.each([
  ["X X X X X X X X X X X ‸X", "Bowling: 300", "Bowling score 300."],
  ["X 7/ ‸9-", "Bowling: 48 so far", "Bowling score 48 so far."],
  ["X ‸X 8", "Bowling: 54 so far, or 28 as a tenth", "54 so far, or 28 as a tenth."],
  ["X 7/ ‸78", "$(warning) Bowling: illegal game", "8 cannot fall"],
])("the status bar for %s", (line, text, words) => {
  expect(statusText(at("bowling.txt", line))).toEqual({
    text,
    label: expect.stringContaining(words),
  });
});
