import { format, parse } from "@tenpin/core";
import stringWidth from "string-width";
import { describe, expect, test } from "vitest";
import { EDIT } from "../src/play/instructions.ts";
import { laneTotal, startLane, whoIsUp } from "../src/play/lane.ts";
import { legalMarks, move } from "../src/play/moves.ts";
import { instructionView, menuView } from "../src/play/view.ts";

const NINE_FRAMES = "-- ".repeat(9);
const laneOf = (lines) =>
  startLane(Object.entries(lines).map(([name, line]) => ({ name, game: parse(line).game })));
const after = (start, ...entries) => entries.reduce((lane, entry) => move(lane, entry).lane, start);
const linesOf = ({ bowlers }) => bowlers.map(({ game }) => format(game, "sheet"));

describe("the turn", () => {
  test.each([
    [{ Ann: "", Bo: "" }, "Ann"],
    [{ Ann: "7", Bo: "" }, "Ann"],
    [{ Ann: "X", Bo: "" }, "Bo"],
    [{ Ann: "72", Bo: "X" }, "Ann"],
    [{ Ann: "X X X", Late: "X" }, "Late"],
    [{ Ann: `${NINE_FRAMES}XX`, Bo: NINE_FRAMES }, "Ann"],
    [{ Ann: `${NINE_FRAMES}72`, Bo: NINE_FRAMES }, "Bo"],
    [{ Ann: `${NINE_FRAMES}72`, Bo: `${NINE_FRAMES}7/1` }, undefined],
  ])("in %j is with %s", (lines, name) => {
    expect(whoIsUp(laneOf(lines))?.name).toBe(name);
  });

  test("passes after each frame", () => {
    const lane = after(laneOf({ Ann: "", Bo: "" }), "X", "7", "/", "9", "-", "8");
    expect([linesOf(lane), laneTotal(lane)]).toEqual([["X 9-", "7/ 8"], 28 + 26]);
  });
});

test.each([
  ["7", "/21-F"],
  ["7/", "X987654321-F"],
  ["XX", "X987654321-F"],
  ["X8", "/1-F"],
  ["XF", "/987654321-F"],
])("a tenth of %s offers %s", (tenth, marks) => {
  expect(legalMarks(whoIsUp(laneOf({ Ann: NINE_FRAMES + tenth }))).join("")).toBe(marks);
});

describe("an edit", () => {
  test.each([
    ["X 9- S8/ F7 6", "edit 2 7/", "X 7/ S8/ F7 6"],
    ["X 9- 8", "EDIT ann 1 7 3", "7/ 9- 8"],
    ["72 9-", "e 1 10", "X 9-"],
    ["72 9-", "edit 1 S81", "S81 9-"],
    ["X 7", "edit 2 6", "X 6"],
    ["X 7", "edit 2 X", "X X"],
    [`${NINE_FRAMES}X81`, "edit 10 81", `${NINE_FRAMES}81`],
    [`${NINE_FRAMES}81`, "edit 10 8/", `${NINE_FRAMES}8/`],
  ])("of %s by %s gives %s", (line, entry, edited) => {
    expect(linesOf(after(laneOf({ Ann: line }), entry))).toEqual([edited]);
  });

  test.each([
    ["edit Team 2 1 X", ["9-", "X"]],
    ['edit "team 2" 1 X', ["9-", "X"]],
    ["edit Team 1 2 3", ["23", "8-"]],
  ])("%s finds its bowler", (entry, lines) => {
    expect(linesOf(after(laneOf({ Team: "9-", "Team 2": "8-" }), entry))).toEqual(lines);
  });

  test.each([
    ["edit Bo 1 78", "Frame 1: only 3 pins were standing"],
    ["edit Bo 1 7", "a ball too few"],
    ["edit Bo 2 7", "a ball too few"],
    ["edit Bo 1 X7", "a ball too many"],
    ["edit Bo 3 X", "Bo has not bowled it"],
    ["edit Bo 0 X", "Bo has not bowled it"],
    ["edit Cy 1 X", "Bowlers: Ann, Bo"],
    ["edit 1 X", "Give the bowler"],
    ["edit", "as in: edit Ann 2 7/"],
  ])("%s is refused", (entry, words) => {
    const lane = laneOf({ Ann: "X X", Bo: "9- 81" });
    expect(move(lane, entry)).toEqual({ lane, complaint: expect.stringContaining(words) });
  });
});

test("u takes back each edit and ball, whoever's it was, and keeps splits", () => {
  let lane = after(laneOf({ Ann: "S8/ 7", Bo: "X" }), "2", "edit Bo 1 9-");
  for (const lines of ["S8/ 72,X", "S8/ 7,X", "S8/,X", "S8/,", "S8,", ","]) {
    lane = after(lane, "u");
    expect(linesOf(lane).join()).toBe(lines);
  }
  expect(move(lane, "u").complaint).toBe("There is no ball to take back.");
});

describe("a bowler who joins", () => {
  test("bowls until they have caught up, and then goes last", () => {
    const lane = after(laneOf({ Ann: "X X", Bo: "X X" }), "join Di", ..."9-8/X72X");
    expect(linesOf(lane)).toEqual(["X X X", "X X 72", "9- 8/ X"]);
  });

  test("waits for a frame that is under way", () => {
    const lane = after(laneOf({ Ann: "X 7", Bo: "X" }), "join Di", ..."/9-");
    expect([linesOf(lane), whoIsUp(lane).name]).toEqual([["X 7/", "X", "9-"], "Bo"]);
  });

  test.each(["join Di Lee", 'JOIN  "Di Lee"', "j Di Lee"])("is named by %s", (entry) => {
    expect(after(laneOf({ Ann: "" }), entry).bowlers[1].name).toBe("Di Lee");
  });
});

test("a bowler who leaves gives up the turn, and an unfinished game", () => {
  const lane = after(laneOf({ Ann: "X 7", Bo: "9-", Cy: "X" }), "leave ann", "X");
  expect(linesOf(lane)).toEqual(["9- X", "X"]);
});

test.each(["join Di", "leave Ann", "leave Bo"])("u takes back %s", (entry) => {
  const lane = laneOf({ Ann: `${NINE_FRAMES}72`, Bo: `${NINE_FRAMES}7` });
  expect(after(lane, entry).bowlers).not.toEqual(lane.bowlers);
  expect(after(lane, entry, "u")).toBe(lane);
});

test.each([
  ["join ANN", { Ann: "X" }, "Ann is already on the lane"],
  ["join", { Ann: "X" }, "as in: join Di"],
  ["join =Di", { Ann: "X" }, "cannot start with ="],
  ["join Di", Object.fromEntries([..."ABCDEFGH"].map((name) => [name, ""])), "up to 8"],
  ["join Di", { Ann: `${NINE_FRAMES}72` }, "The game is over"],
  ["leave Ann", { Ann: "X" }, "the only bowler"],
  ["leave Di", { Ann: "X", Bo: "" }, "Bowlers: Ann, Bo"],
  ["leave", { Ann: "X", Bo: "" }, "as in: leave Bo"],
])("%s is refused on the lane %j", (entry, lines, words) => {
  const lane = laneOf(lines);
  expect(move(lane, entry)).toEqual({ lane, complaint: expect.stringContaining(words) });
});

describe("a window of 50 columns, too short to fold the sheet", () => {
  const room = { columns: 50, rows: 14 };
  const strikes = (count) => laneOf({ Ann: "X".repeat(count), Bo: "X".repeat(count) });
  const framesOn = (lines) =>
    lines
      .find((line) => line.endsWith("Max"))
      .match(/\d+/g)
      .join(" ");

  test.each([
    [1, "1 2 3 4 5 6"],
    [6, "1 2 3 4 5 6"],
    [7, "2 3 4 5 6 7"],
    [10, "5 6 7 8 9 10"],
  ])("in frame %i shows %s", (frame, shown) => {
    expect(framesOn(menuView({ lane: strikes(frame - 1) }, undefined, room))).toBe(shown);
  });

  test("shows an edit's frame and the one in play, as it is typed, made and taken back", () => {
    const made = move(strikes(8), "edit Bo 3 7/");
    const screens = [
      instructionView(strikes(8), EDIT, "Bo 3", room),
      menuView(made, undefined, room),
      menuView(move(made.lane, "u"), undefined, room),
    ];
    for (const screen of screens) expect(framesOn(screen)).toMatch(/2 3 4 .*8 9$/);
  });

  test("shows the bowler who is being edited, however far from the one who is up", () => {
    const lane = laneOf(Object.fromEntries([..."ABCDEFGH"].map((name) => [name, "X"])));
    expect(instructionView(lane, EDIT, "H 1", room).join("\n")).toMatch(/^> A .*^ {2}H /ms);
  });
});

test("the sheet gives each bowler's best possible score", () => {
  const lines = menuView({ lane: laneOf({ Ann: "X 7/", Bo: "9-" }) }, undefined, {
    columns: 80,
    rows: 24,
  });
  expect(lines.flatMap((line) => /│ (\w+)$/.exec(line)?.[1] ?? [])).toEqual(["Max", "280", "279"]);
});

describe("the screen", () => {
  const NAMES = ["Ann", "Bo", "山田太郎", "Hieronymus van Aken-Bosch", "Ed", "Flo", "Gus", "Hal"];
  /** The bowler in place `up` has thrown the first ball of frame 7. */
  function screen(count, up, columns, rows) {
    const line = (place) => "X ".repeat(6) + (place === up ? "7" : "X".repeat(place < up));
    const lane = laneOf(Object.fromEntries(NAMES.slice(0, count).map((n, at) => [n, line(at)])));
    return menuView({ lane }, undefined, { columns, rows });
  }

  test.each([4, 8])("shows every frame of %i bowlers in 80x24", (count) => {
    const lines = screen(count, 1, 80, 24);
    expect(lines.filter((line) => /(│ {3}X ){6}.{20,}│$/.test(line))).toHaveLength(count);
    expect(lines.length).toBeLessThanOrEqual(24);
  });

  test.each([
    [80, 24],
    [80, 10],
    [66, 24],
    [50, 14],
    [30, 9],
  ])("fits %ix%i, and shows the frame of whoever is up", (columns, rows) => {
    for (const up of NAMES.keys()) {
      const lines = screen(8, up, columns, rows);
      expect(lines.length).toBeLessThanOrEqual(rows);
      expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(columns);
      expect(lines.join("\n")).toMatch(new RegExp(`^> ${NAMES[up].slice(0, 2)}.*│ 7   │`, "m"));
    }
  });
});
