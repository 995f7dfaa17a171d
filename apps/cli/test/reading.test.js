import { readFileSync, renameSync, truncateSync } from "node:fs";
import { parse } from "@tenpin/core";
import { tableLines } from "tenpin-text/table";
import { describe, expect, test } from "vitest";
import { appendGames } from "../src/records/append.ts";
import { readRecords } from "../src/records/read.ts";
import { awk, folder, GAME, local, PERFECT, tenpin } from "./tenpin.js";

const CLEAN = readFileSync(local("fixtures/league.txt"), "utf8");
const ROWS = CLEAN.trimEnd()
  .split("\n")
  .map((row) => row.split("\t"));
const STATS = {
  bowlers: [
    { name: "José", games: 1, pins: 235, average: 235, high: 235, strikes: 7, spares: 3 },
    { name: "Ann Lee", games: 2, pins: 467, average: 233, high: 300, strikes: 17, spares: 2 },
    { name: "Bo", games: 2, pins: 210, average: 105, high: 120, strikes: 1, spares: 10 },
  ],
  mostStrikes: ["Ann Lee"],
  bestAverage: ["José"],
  skipped: [],
};
const table = (rows, separator = "\t") => rows.map((row) => `${row.join(separator)}\n`).join("");
const mapCells = (change) => ROWS.map((row) => row.map((cell, at) => change(cell, at, row)));
const balls = (name) =>
  Array.from({ length: 21 }, (_, at) => name(Math.min(10, (at >> 1) + 1), at));
const header = (name) => table([["Name", "Date", ...balls(name), "Score"]]);
const isSecondBall = (at) => at > 2 && at < 20 && at % 2 === 1;

const ZOE = 'Zoë "Z" O’Neil, Jr;';
const add = (file, name, line) =>
  appendGames(file, [{ name, date: "2026-04-01", game: parse(line).game }]);

async function read(file) {
  const rows = [...(await readRecords(file)).rows()];
  return {
    games: rows.flatMap(({ game }) => game ?? []),
    skipped: rows.flatMap(({ row, message }) => (message ? { line: row.line, message } : [])),
  };
}

async function stats(file) {
  return JSON.parse((await tenpin(["stats", "--json", "--file", file])).stdout);
}

function asMark(cell, at, row) {
  if (at < 2 || at > 19 || cell === "") return cell;
  if (isSecondBall(at) && Number(row[at - 1]) + Number(cell) === 10) return "/";
  return { 10: "X", 0: "-" }[cell] ?? cell;
}

const VARIANTS = {
  "the clean file": CLEAN,
  "a byte-order mark": `\ufeff${CLEAN}`,
  "UTF-16": Buffer.from(`\ufeff${CLEAN.replaceAll("\n", "\r\n")}`, "utf16le"),
  "UTF-16, big-endian": Buffer.from(`\ufeff${CLEAN}`, "utf16le").swap16(),
  "UTF-16 with no mark": Buffer.from(CLEAN, "utf16le"),
  "Windows-1252": Buffer.from(CLEAN, "latin1"),
  CRLF: CLEAN.replaceAll("\n", "\r\n"),
  CR: CLEAN.replaceAll("\n", "\r"),
  "no last line end": CLEAN.trimEnd(),
  commas: table(ROWS, ","),
  semicolons: `sep=;\n${table(ROWS, ";")}`,
  "quoted cells": table(
    mapCells((cell) => `"${cell}"`),
    ",",
  ),
  "padded cells": table(mapCells((cell) => ` ${cell} `)),
  "quoted and padded cells": table(
    mapCells((cell) => ` "${cell}" `),
    ";",
  ),
  "a title": `Tuesday league, 2026\n\n${CLEAN}`,
  "a title with a stray quote": `"Pin pals\n${CLEAN}`,
  "a header": header((frame, at) => `F${frame}B${at}`) + CLEAN,
  "a header of frame numbers": header((frame) => frame) + CLEAN,
  "a header with line breaks in its cells": header((frame) => `"Frame\n${frame}"`) + CLEAN,
  "a header in two rows":
    header(() => "Frame") + table([["", "", ...balls((n) => n), ""], ...ROWS]),
  "empty rows": `\n${CLEAN.replaceAll("\n", `\n${"\t".repeat(23)}\n \n`)}`,
  "empty columns at the end": CLEAN.replaceAll("\n", "\t\t\n"),
  marks: table(mapCells(asMark)),
  "0 where no ball was thrown": table(mapCells((cell) => cell || "0")),
  "10.0 for 10": table(mapCells((cell) => cell.replace(/^\d+$/, "$&.0"))),
  "23 columns": CLEAN.replace("\t\t90", "\t90"),
  "23 columns, padded to 24": CLEAN.replace("\t\t90", "\t90\t"),
  "names in other cases and forms": CLEAN.replace("\nAnn Lee", "\n ANN\u00a0  LEE "),
  "a header of ball numbers": header((_, at) => (at === 20 ? 3 : (at % 2) + 1)) + CLEAN,
  "a header of ball numbers and an extra":
    header((_, at) => (at === 20 ? "Extra" : (at % 2) + 1)) + CLEAN,
  "a header of frames and balls": header((frame, at) => `${frame} / ${at - 2 * frame + 3}`) + CLEAN,
  remarks: table(ROWS.map((row) => [...row, "lane 7, dry; oily", "12"])),
  "remarks after 23 columns": CLEAN.replace("\t\t90", "\t90\tlate"),
  "remarks on several lines": table(
    ROWS.map((row) => [...row, '"new ball,\n""Hammer"""']),
    ",",
  ),
  "remarks with a stray quote": table(ROWS.map((row, at) => [...row, at % 2 ? 'by 2"' : '"oh'])),
};

describe("a file as people save it", () => {
  test.each(Object.keys(VARIANTS))("%s is read, and can be added to", async (name) => {
    const { file } = folder(VARIANTS[name]);
    const before = await stats(file);
    expect(before).toMatchObject(STATS);
    expect(before).toEqual(await stats(local("fixtures/league.txt")));
    await add(file, ZOE, PERFECT);
    const after = await stats(file);
    expect(after.bowlers.slice(1)).toEqual(before.bowlers);
    expect(after).toMatchObject({ bestAverage: [ZOE], skipped: [] });
  });

  test.each(["Sat Mar  7 19:04:11 UTC 2026", "03/07/26", "7 March, 2026"])(
    "the date %s is shown as written",
    async (date) => {
      const { games } = await read(folder(CLEAN.replace("2026-03-07", date)).file);
      expect(games[0].date).toBe(date);
    },
  );

  test("one accent, far down a Windows-1252 file, is read", async () => {
    const { file } = folder(Buffer.from(table([ROWS[0]]).repeat(5000) + CLEAN, "latin1"));
    expect((await stats(file)).bestAverage).toEqual(["José"]);
  });

  test("a straight apostrophe and a curly one name the same bowler", async () => {
    const { file } = folder(table(["O'Neil", "O’Neil"].map((name) => ROWS[0].with(0, name))));
    expect((await stats(file)).bowlers).toMatchObject([{ name: "O'Neil", games: 2 }]);
  });
});

describe("a bad row", () => {
  const [good] = ROWS;
  const BAD = [
    ["too many pins", good.with(5, "8"), "Frame 2: only 3 pins were standing"],
    ["a ball after a strike", good.with(3, "4"), "Frame 1: the frame was over"],
    ["a missing ball", good.with(5, ""), "Frame 2: a ball is missing"],
    ["no extra ball", good.with(22, ""), "Frame 10: a ball is missing"],
    ["a wrong score", good.with(23, "170"), "The balls score 167, but the stored score is 170"],
    ["words for a score", good.with(23, "Score"), "stored score is Score"],
    ["no score", ROWS[4].with(23, ""), "stored score is missing"],
    ["no name", good.with(0, ""), "name is missing"],
    ["no name or date", good.with(0, "").with(1, ""), "name is missing"],
    ["only balls, with no score", ["", "", ...good.slice(2, 23), ""], "name is missing"],
    ["only balls and a score", good.slice(2), "has 22 columns"],
    ["only marks", [PERFECT], "has 1 column"],
    ["a short game in one cell", ["Ann", "2026-03-07", "X 7/"], "has 3 columns"],
    ["a third ball and no score", good.with(23, ""), "stored score is missing"],
    ["a wrong score in column 23", ROWS[4].toSpliced(22, 2, "91"), "stored score is 91"],
    ["a second game beside it", [...good, ...good.slice(2)], "a row of its own"],
    ["too few columns", good.slice(0, 6), "has 6 columns"],
    ["spaces for tabs", [good.join(" ")], "has 1 column"],
    ["a stray quote", good.with(0, '"Ann'), "has 1 column"],
    ["over 10,000 characters", good.with(0, "A".repeat(200_000)), "too long"],
  ];

  test.each(BAD)("%s is reported, first or later, and the rest count", async (_, row, words) => {
    const message = expect.stringContaining(words);
    expect(await stats(folder(table([row, ...ROWS, [], row])).file)).toMatchObject({
      ...STATS,
      skipped: [1, 8].map((line) => ({ line, message })),
    });
  });

  test("keeps its line number below a cell with line breaks", async () => {
    const { file } = folder(header((frame) => `"Frame\n${frame}"`) + table([good.with(23, "1")]));
    expect((await read(file)).skipped).toMatchObject([{ line: 23 }]);
  });

  test.each(["utf8", "latin1"])("zeros in a %s file spoil only their own row", async (encoding) => {
    const { file } = folder(Buffer.from(CLEAN + "\0".repeat(70), encoding));
    expect(await stats(file)).toMatchObject({ ...STATS, skipped: [{ line: 6 }] });
  });

  test("is on stderr and in the JSON, and makes the exit code 1", async () => {
    const { stdout, stderr, status } = await folder(`${CLEAN}Total\n`).run("stats", "--json");
    expect(JSON.parse(stdout)).toMatchObject({ ...STATS, skipped: [{ line: 6 }] });
    expect([stderr, status]).toEqual([expect.stringContaining("line 6 of bowler.txt"), 1]);
  });
});

test("a file over 400 MB is refused", async () => {
  const { file } = folder(CLEAN);
  truncateSync(file, 400e6 + 1);
  await expect(readRecords(file)).rejects.toThrow("over 400 MB");
});

test("in a narrow window, a table drops a column to the next line, and then wraps the first", () => {
  const columns = [
    { title: "Who", value: () => "Ann Lee" },
    { title: "Marks", value: () => "X 7/ 9-", narrow: "drops" },
    { title: "Score", value: () => 48, right: true },
  ];
  const draw = (room) => [...tableLines(columns, [{}], room)].join("");
  expect(draw(23)).toBe("Who      Marks    Score\nAnn Lee  X 7/ 9-     48\n");
  expect(draw(22)).toBe("Who      Score\n  Marks\nAnn Lee     48\n  X 7/ 9-\n");
  expect(draw(10)).toBe("Who  Score\n  Marks\nAnn     48\nLee\n  X 7/ 9-\n");
});

describe.each(["stats", "history"])("%s", (command) => {
  test.each([undefined, ""])(
    "says how to add a game to a missing or empty file (%j)",
    async (contents) => {
      const { stdout, stderr, status } = await folder(contents).run(command);
      expect([stdout, stderr, status]).toEqual(["", expect.stringContaining("tenpin add NAME"), 0]);
    },
  );

  test("does not call a file of bad rows empty", async () => {
    const { stderr } = await folder(table([ROWS[0].with(23, "1")])).run(command);
    expect(stderr).toMatch(/^Left out line 1 .*\n$/);
  });

  test("refuses a binary file", async () => {
    const { stderr, status } = await folder(Buffer.from("PK\x03\x04\0\0\0\0\xff\n", "latin1")).run(
      command,
    );
    expect([stderr, status]).toEqual([expect.stringContaining("binary file"), 2]);
  });

  test("escapes control characters, and lines up wide ones", async () => {
    const { stdout } = await folder(
      CLEAN.replace("José", "山田太郎").replaceAll("Bo", "\x1b[2J"),
    ).run(command);
    expect(stdout).toMatch(/^\\u001b\[2J {2}/m);
    const [wide, narrow] = ["山田太郎", "Ann Lee"].map((name) => stdout.match(`${name}.*`)[0]);
    expect(wide.length + 4).toBe(narrow.length);
  });
});

test("history lists one bowler's games, whatever the case or form of the name", async () => {
  expect((await folder(CLEAN).json("history", " JOSE\u0301")).games).toEqual([
    { name: "José", date: "2026-03-07", marks: "7/ 72 -/ X X X X X X 9/X", score: 235 },
  ]);
});

test("bowlers.txt is used where only that exists", async () => {
  const { file, json, run } = folder(CLEAN);
  renameSync(file, file.replace("bowler.txt", "bowlers.txt"));
  await run("add", "Bo", GAME);
  expect((await json("history")).games).toHaveLength(6);
});

test("the file that 1.0.0 wrote opens whole", async () => {
  const { json } = folder(readFileSync(local("fixtures/bowler-1.0.0.txt")));
  expect(await json("history")).toEqual({
    games: [
      { name: "Ann Lee", date: "2026-03-07", marks: GAME, score: 167 },
      { name: "José", date: "2026-03-07", marks: "X X X 72 8/ F9 X 7/ 9- XX8", score: 180 },
      {
        name: '山田 "Yama"',
        date: "2026-03-14",
        marks: "-/ 34 -- -- -- -- -- -- -- X-/",
        score: 40,
      },
      { name: "Bo", date: "2026-03-21", marks: "9- 9- 9- 9- 9- 9- 9- 9- 9- 9F", score: 90 },
    ],
    skipped: [],
  });
});

test.each([
  ["windows-1252.csv", ["OTTO Groß"]],
  ["ascii.csv", ["Al"]],
  ["utf-16le-no-mark.txt", ["Al"]],
  ["utf-16be.txt", ["山田"]],
  ["joined.csv", ["Lee, Al", "Bo", "Cy"]],
  ["rows-in-two-encodings.txt", ["José", "Łukasz", "山田", "Zoë"]],
])("%s, to which 1.0.0 added, opens whole and can be added to", async (name, earlier) => {
  const { file } = folder(readFileSync(local(`fixtures/added-to-by-1.0.0/${name}`)));
  await add(file, "José", PERFECT);
  expect(await read(file)).toMatchObject({
    games: [
      ...earlier.map((name) => ({ name, score: 90 })),
      { name: ZOE, marks: GAME },
      { name: "José", score: 300 },
    ],
    skipped: [],
  });
});

test("a spreadsheet's file, to which 1.1.0 added a lane, opens whole", async () => {
  expect(await read(local("fixtures/added-to-by-1.1.0.csv"))).toMatchObject({
    games: [
      { name: "José", score: 90 },
      { name: "Zoë", marks: "7/ X F9 X X X X X X XX8" },
      { name: "Lee; Al", marks: "9- 7/ 9- 9- 9- 9- 9- 9- 9- 9/X" },
    ],
    skipped: [],
  });
});

test("UTF-16 with no mark and no accent, to which 1.0.0 added, opens whole", async () => {
  expect(await read(local("fixtures/utf-16le-only-ascii-1.0.0.txt"))).toMatchObject({
    games: [{ name: "Al", score: 90 }],
    skipped: [],
  });
});

describe("a row spoils only itself", async () => {
  const row = (name, encoding) => Buffer.from(table([ROWS[0].with(0, name)]), encoding);
  const namesIn = async (file) => (await read(file)).games.map(({ name }) => name);

  test.each([
    ["a Windows-1252 title", Buffer.from("Bo\x92s league\n", "latin1"), []],
    ["a Windows-1252 game", row("Zoë", "latin1"), ["Zoë"]],
    ["a row cut inside a letter", Buffer.from("Jos\xc3\n", "latin1"), []],
  ])("beside %s, UTF-8 rows are read and any name is added", async (_, other, names) => {
    const { file } = folder(Buffer.concat([other, row("José"), row("OTTO Groß")]));
    await add(file, "山田", PERFECT);
    expect(await namesIn(file)).toEqual([...names, "José", "OTTO Groß", "山田"]);
  });

  test("a last row that is cut inside a letter does not make a file Windows-1252", async () => {
    const { file } = folder(Buffer.concat([row("Al"), Buffer.from("Jos\xc3", "latin1")]));
    await add(file, "Łukasz", PERFECT);
    expect(await namesIn(file)).toEqual(["Al", "Łukasz"]);
  });

  test("a name whose Windows-1252 would pass for UTF-8 is read back as it was given", async () => {
    const { file } = folder(row("Zoë", "latin1"));
    await add(file, "RENÉ’s", PERFECT);
    expect(await namesIn(file)).toEqual(["Zoë", "RENÉ’s"]);
  });

  test("wherever an emoji falls in a UTF-16 file", async () => {
    for (const padding of [2044, 2045, 2046, 2047]) {
      const text = `\ufeff${" ".repeat(padding)}${table([ROWS[0].with(0, "🎳 Al")])}`;
      expect(await namesIn(folder(Buffer.from(text, "utf16le")).file)).toEqual(["🎳 Al"]);
    }
  });

  test("zeros before the first game do not make a file binary", async () => {
    expect(await namesIn(folder(`${"\0".repeat(70)}\n${row("Al")}`).file)).toEqual(["Al"]);
  });
});

describe("the leaders, by stats and by the awk scripts", () => {
  test("awk counts a row with remarks, and no row without balls", () => {
    const absent = ["O'Neil", "2026-03-14", ...Array(21).fill(""), "0"];
    const rows = [ROWS[0].with(0, "O'Neil"), absent, [...ROWS[2].with(0, "O’Neil"), "wow"]];
    const { file } = folder(header((frame) => frame) + table(rows));
    expect(awk("best-average", file)).toBe("O'Neil\t233\n");
    expect(awk("most-strikes", file)).toBe("O'Neil\t17\n");
  });

  const misses = (ending) => "-- ".repeat(9) + ending;
  test.each([
    [
      "ties name everyone",
      { Al: [GAME], Bo: [GAME], Cy: [misses("--")] },
      ["Al", "Bo"],
      ["Al", "Bo"],
    ],
    [
      "ten pins on a second ball is no strike",
      { Al: [`${"-/ ".repeat(9)}X-/`], Bo: [misses("F/X")], bo: [misses("X--")] },
      ["Bo"],
      ["Al"],
    ],
    [
      "a dropped fraction still counts",
      { Al: [misses("X--"), misses("XX-")], Bo: [misses("XXX"), misses("1-")] },
      ["Al", "Bo"],
      ["Bo"],
    ],
  ])("%s", async (_, league, mostStrikes, bestAverage) => {
    const { json, file } = folder();
    for (const [name, lines] of Object.entries(league))
      for (const line of lines) await add(file, name, line);
    const stats = await json("stats");
    expect([stats.mostStrikes.toSorted(), stats.bestAverage]).toEqual([mostStrikes, bestAverage]);

    const rows = (names, figure) =>
      table(
        names.map((name) => [name, stats.bowlers.find((bowler) => bowler.name === name)[figure]]),
      );
    expect(awk("most-strikes", file)).toBe(rows(mostStrikes, "strikes"));
    expect(awk("best-average", file)).toBe(rows(bestAverage, "average"));
  });
});
