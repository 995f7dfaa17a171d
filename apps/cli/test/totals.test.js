// Games known only by their totals: format 2 of bowler.txt.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { awk, folder, GAME, lastLine, local } from "./tenpin.js";

const [FULL] = readFileSync(local("fixtures/league.txt"), "utf8").split("\n");
const wide = (name, date, score) => [name, date, ...Array(21).fill(""), score].join("\t");
const ON_THE_DAY = ["--date", "2026-03-07"];
const BO = { name: "Bo", date: "2026-03-07", marks: "", score: 187 };

test("the file of format 2 opens whole", async () => {
  expect(await folder().json("history", "--file", local("fixtures/bowler-format-2.txt"))).toEqual({
    games: [
      { name: "Ann Lee", date: "2026-03-07", marks: GAME, score: 167 },
      { name: "Ann Lee", date: "2026-03-07", marks: "", score: 201 },
      { name: "Ann Lee", date: "2026-03-07", marks: "", score: 164 },
      { name: "山田", date: "2026-03-14", marks: "", score: 1 },
      { name: "山田", date: "2026-03-14", marks: "", score: 300 },
    ],
    skipped: [],
  });
});

describe("add", () => {
  test("writes a row of 24 columns for each total", async () => {
    const { run, read } = folder();
    const flags = ["--total", "187, 201", "--total", "164", ...ON_THE_DAY];
    expect((await run("add", "Bo", ...flags)).stdout).toBe("Bo: 187 + 201 + 164 = 552\n");
    expect(read()).toBe([187, 201, 164].map((n) => `${wide("Bo", BO.date, n)}\n`).join(""));
  });

  test.each([
    [["187"], "use --total 187.", 1],
    [["199", "201"], "use --total 199,201.", 1],
    [[], "with --total", 2],
    [["--total", "187", "201"], "joined by commas", 2],
    ...["0", "187,301", "187,", "18.7", "-5"].map((list) => [["--total", list], "1 to 300", 2]),
  ])("refuses %j", async (args, words, code) => {
    const { run, cwd } = folder();
    const { stderr, status } = await run("add", "Bo", ...args);
    expect([stderr, status, readdirSync(cwd)]).toEqual([expect.stringContaining(words), code, []]);
  });

  test("prints the command that will save them, if it cannot", async () => {
    const { stderr } = await folder().run("add", "Bo", "--total", "9,8", ...ON_THE_DAY, "--file=.");
    expect(lastLine(stderr)).toBe("  tenpin add Bo --total 9,8 --date 2026-03-07 --file .");
  });
});

test.each([
  ["three columns", "Bo\t2026-03-07\t187"],
  ["a title and headings", "Tuesday league, 2026\nName,Date,Score\nBo,2026-03-07,187"],
  ["quotes, padding and a decimal", '"Bo"; "2026-03-07" ;187,0'],
  ["three columns, filled out", `Bo,2026-03-07,187${",".repeat(21)}`],
  ["three columns and a remark", "Bo,2026-03-07,187,new ball"],
  ["23 columns", wide("Bo", BO.date, 187).replace("\t\t", "\t")],
  ["24 columns and remarks", `${wide("Bo", BO.date, 187)}\tlane\t12`],
])("a file with %s is read, and can be added to", async (_, text) => {
  const { run, json } = folder(text);
  await run("add", "Bo", "--total", "187", ...ON_THE_DAY);
  expect(await json("history")).toEqual({ games: [BO, BO], skipped: [] });
});

const NOT_GAMES = [
  [wide("Cy", "", 287), "needs a date"],
  [wide("Cy", "Average", 287), "needs a date"],
  ["Cy\t\t287", "needs a date"],
  ["Cy\t201\t287", "needs a date"],
  [wide("", BO.date, 287), "name is missing"],
  [wide("Cy", BO.date, 0), "from 1 to 300, and not 0"],
  [wide("Cy", BO.date, 301), "from 1 to 300, and not 301"],
  ["Cy\t2026-03-07\t287.5", "from 1 to 300, and not 287.5"],
  ["Cy\t2026-03-07\t287\t201\t164", "one score"],
  [`Cy\t2026-03-07\t7${"\t".repeat(21)}`, "a ball is missing"],
];

test.each(NOT_GAMES)("%j is reported, first or later", async (row, words) => {
  const { json } = folder([row, wide("Bo", BO.date, 187), row].join("\n"));
  const message = expect.stringContaining(words);
  expect(await json("history")).toEqual({
    games: [BO],
    skipped: [1, 3].map((line) => ({ line, message })),
  });
});

test("above games with balls, a title that ends in a number is still a title", async () => {
  const { json } = folder(`Tuesday league,week,12\n${FULL}\n`);
  expect(await json("history")).toMatchObject({ games: [{ score: 167 }], skipped: [] });
});

test.each(["\n", "\r\n"])(
  "the awk scripts agree with stats, with %j for a line end",
  async (end) => {
    const rows = [
      wide("ANN LEE", BO.date, 300),
      FULL,
      "Ann Lee\t3/7/26\t200\t\t",
      "Ann Lee\t3/7/26\t9",
    ];
    const { file, json } = folder([...rows, ...NOT_GAMES.map(([row]) => row), ""].join(end));
    expect((await json("stats")).bowlers).toMatchObject([{ name: "ANN LEE", average: 169 }]);
    expect(awk("best-average", file)).toBe("ANN LEE\t169\n");
    expect(awk("most-strikes", file)).toBe("ANN LEE\t5\n");
  },
);

test("with no strikes in the file, nobody has the most", async () => {
  const { run, json, file } = folder(`${wide("Bo", BO.date, 187)}\n`);
  await run("add", "Cy", "9-".repeat(10));
  expect([(await json("stats")).mostStrikes, awk("most-strikes", file)]).toEqual([[], ""]);
  expect((await run("stats")).stdout).toContain("Most strikes: nobody\n");
});

test("zeros in a file of three columns spoil only their own row", async () => {
  const { json } = folder(`Bo,2026-03-07,187\r\n${"\0".repeat(70)}`);
  expect(await json("history")).toMatchObject({ games: [BO], skipped: [{ line: 2 }] });
});

test("columns in another order are not passed over in silence", async () => {
  const { stderr } = await folder("Date,Name,Score\n2026-03-07,Bo,187\n").run("stats");
  expect(stderr).toContain("A game has a name, a date and then its numbers");
});
