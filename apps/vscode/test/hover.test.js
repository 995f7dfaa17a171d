import { expect, test } from "vitest";
import { statusText } from "../src/show/hover.js";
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

test("an illegal game has the core's message, and the card up to there", () => {
  expect(paragraphs("X 7/ 78 X -8 8/ -6 ‸X X X81")).toEqual([
    "Frame 3: only 3 pins were standing, so 8 cannot fall.",
    expect.stringContaining("│   X │ 7 / │ 7   │     │"),
  ]);
});

test("text from the file stays text", () => {
  expect(paragraphs("X 7/ X5<b>a.b X -8 8/ -6 ‸X X X81")[0]).toContain(String.raw`"X5\<b\>a\.b"`);
});

test.each([
  ["X X X X X X X X X X X ‸X", "Bowling: 300", "Bowling score 300."],
  ["X 7/ ‸9-", "Bowling: 48 so far", "Bowling score 48 so far."],
  ["X 7/ ‸78", "$(warning) Bowling: illegal game", "8 cannot fall"],
])("the status bar for %s", (line, text, words) => {
  expect(statusText(at("a.txt", line))).toEqual({ text, label: expect.stringContaining(words) });
});
