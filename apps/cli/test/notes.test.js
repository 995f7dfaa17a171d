import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { format, parse } from "@tenpin/core";
import { describe, expect, test } from "vitest";
import { nextLane, startLane } from "../src/play/lane.ts";
import { notesBeside } from "../src/play/note.ts";
import { isStillPlaying, thisProcess } from "../src/play/owner.ts";
import { carriedOn, forgetSaved, openNote } from "../src/play/unsaved.ts";
import { folder, GAME, local, PERFECT } from "./tenpin.js";

const seat = (lines) =>
  Object.entries(lines).map(([name, line]) => ({ name, game: parse(line).game }));
const linesIn = ({ bowlers }) =>
  Object.fromEntries(bowlers.map(({ name, game }) => [name, format(game, "sheet")]));
const noted = (file) => notesBeside(file).map(linesIn);

/** A file of games, beside which these lanes were stopped. */
function stopped(...lanes) {
  const { file } = folder();
  for (const lines of lanes) openNote(file, [], []).release(startLane(seat(lines)));
  return file;
}

function begin(file, lines) {
  const lane = startLane(seat(lines));
  const note = openNote(file, lane.bowlers, carriedOn(lane.bowlers, notesBeside(file)));
  note.keep(lane);
  return { lane, note };
}

function playAndSave(file, lines) {
  const { lane, note } = begin(file, lines);
  note.saved(nextLane(lane));
}

describe("a note", () => {
  const LANE = { Ann: "X 9-", Bo: "7/ 81" };

  test.each([
    ["as it was", LANE],
    ["with more balls", { Ann: "X 9- X", Bo: "7/ 81" }],
    ["with a bowler who joins", { ...LANE, Cy: "" }],
    ["without a bowler who left", { Bo: "7/ 81" }],
    ["in another order and case", { bo: "7/ 81", ANN: "X 9-" }],
    ["with one game corrected", { Ann: "X 9/", Bo: "7/ 81" }],
  ])("goes when its lane is carried on %s", (_, lines) => {
    const file = stopped(LANE);
    playAndSave(file, lines);
    expect(noted(file)).toEqual([]);
  });

  test.each([
    ["a new game", { Ann: "", Bo: "" }],
    ["other balls", { Ann: "X 8-" }],
    ["the same balls by someone else", { Cy: "X 9-" }],
  ])("stays through %s", (_, lines) => {
    const file = stopped(LANE);
    playAndSave(file, lines);
    expect(noted(file)).toEqual([LANE]);
  });

  test("gives way to the new lane's at once, so a second stop leaves only one", () => {
    const file = stopped(LANE);
    begin(file, { ...LANE, Cy: "X" });
    expect(noted(file)).toEqual([{ ...LANE, Cy: "X" }]);
  });

  test("stays if another has more of the balls", () => {
    const file = stopped({ Ann: "X" }, LANE);
    playAndSave(file, LANE);
    expect(noted(file)).toEqual([{ Ann: "X" }]);
  });

  test("keeps the finished game of a bowler who is left out", () => {
    const file = stopped({ Ann: GAME, Bo: "X" });
    playAndSave(file, { Bo: PERFECT });
    expect(noted(file)).toEqual([{ Ann: GAME }]);
  });

  test("stays when a game that only opens with its balls is added", () => {
    const file = stopped({ Ann: "X 7/" });
    forgetSaved(file, seat({ Ann: GAME })[0]);
    expect(noted(file)).toEqual([{ Ann: "X 7/" }]);
  });

  test("loses a whole game that is added, and keeps the others", () => {
    const file = stopped({ Ann: GAME, Bo: GAME });
    forgetSaved(file, seat({ Ann: GAME })[0]);
    expect(noted(file)).toEqual([{ Bo: GAME }]);
  });

  test("is JSON", () => {
    const [{ path }] = notesBeside(stopped({ Ann: "X" }));
    expect(JSON.parse(readFileSync(path, "utf8"))).toEqual({
      bowlers: [{ name: "Ann", marks: "X" }],
    });
  });

  test("that 1.1.0 wrote is read", () => {
    const { file } = folder();
    copyFileSync(local("fixtures/note-1.1.0.txt"), `${file}.resume-3fa2c1`);
    expect(noted(file)).toEqual([{ "Ann O'Neil": "X 9", Bo: "7/" }]);
  });

  test("that is damaged hides no other", () => {
    const file = stopped(LANE);
    writeFileSync(`${file}.resume-3fa2c1`, '{"bowlers":[{');
    expect(noted(file)).toEqual([LANE]);
  });
});

test.each([
  ["a process that is running", {}, true],
  ["its number on another machine", { host: "elsewhere" }, false],
  ["its number before a restart", { booted: 0 }, false],
])("whether %s is still playing", (_, change, expected) => {
  expect(isStillPlaying({ ...thisProcess(), pid: process.ppid, ...change })).toBe(expected);
});
