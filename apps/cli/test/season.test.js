import { describe, expect, test } from "vitest";
import { leagueTable } from "../src/league/league-table.ts";
import { Roster } from "../src/league/roster.ts";
import { standingsOf } from "../src/league/standings.ts";
import { Calendar } from "../src/records/calendar.ts";
import { readRecords } from "../src/records/read.ts";
import { sparkline } from "../src/terminal/sparkline.ts";
import { folder, GAME, local, PERFECT } from "./tenpin.js";

/** A file of games known by their totals, each given as "name|date|score". */
const totals = (...rows) => folder(rows.map((row) => `${row.replaceAll("|", "\t")}\n`).join(""));
const scores = ({ games }) => games.map(({ score }) => score);
const widest = (text) => Math.max(...text.split("\n").map(({ length }) => length));

describe("a bowler's figures", () => {
  const NINE = "-- ".repeat(9);
  const rate = ([made, chances]) => ({ made, chances });

  test.each([
    [GAME, [5, 11], [2, 6], [3, 10], 82 / 11],
    [PERFECT, [12, 12], [0, 0], [0, 10], 10],
    [`${NINE}F/X`, [1, 11], [1, 10], [9, 10], 10 / 11],
    [`${NINE}X-/`, [1, 11], [1, 10], [9, 10], 10 / 11],
    [`${NINE}XX7`, [2, 12], [0, 9], [9, 10], 27 / 12],
    [`${NINE}7/7`, [0, 11], [1, 10], [9, 10], 14 / 11],
  ])("for %s", async (line, strikes, spares, opens, firstBall) => {
    const { run, json } = folder();
    await run("add", "Ann", line);
    expect((await json("stats")).bowlers).toMatchObject([
      { strikeRate: rate(strikes), spareRate: rate(spares), openRate: rate(opens), firstBall },
    ]);
  });

  test("count a game known by its total in all but the rates", async () => {
    const file = local("fixtures/bowler-format-2.txt");
    const { bowlers } = await folder().json("stats", "--file", file, "--handicap", "90/220");
    expect(bowlers).toEqual([
      {
        ...{ name: "Ann Lee", games: 3, pins: 532, average: 177, high: 201, strikes: 5, spares: 2 },
        ...{ strikeRate: rate([5, 11]), spareRate: rate([2, 6]), openRate: rate([3, 10]) },
        ...{ firstBall: 82 / 11, highSeries: 532, handicap: 38 },
      },
      {
        ...{ name: "山田", games: 2, pins: 301, average: 150, high: 300, strikes: 0, spares: 0 },
        ...{ strikeRate: rate([0, 0]), spareRate: rate([0, 0]), openRate: rate([0, 0]) },
        ...{ firstBall: null, highSeries: null, handicap: 63 },
      },
    ]);
  });

  test.each([
    [167, "90/220", 47],
    [130, "70/220", 63],
    [221, "90%/220", 0],
  ])("give an average of %i, at %s, a handicap of %i", async (score, rule, handicap) => {
    const { json } = totals(`Ann|2026-03-07|${score}`);
    expect((await json("stats", "--handicap", rule)).bowlers).toMatchObject([{ handicap }]);
  });

  test.each([
    ["a date's first three games", ["7|100", "7|101", "7|102", "7|300"], 303],
    ["rows that are apart", ["7|100", "8|300", "7|101", "8|300", "7|102"], 303],
    ["the best date", ["7|300", "7|300", "7|300", "8|1", "8|2", "8|3"], 900],
    ["no two dates together", ["7|100", "7|101", "8|102"], null],
  ])("make a series of %s", async (_, games, highSeries) => {
    const { json } = totals(...games.map((game) => `Ann|2026-03-0${game}`), "Bo|2026-03-07|9");
    expect((await json("stats", "Ann")).bowlers).toMatchObject([{ highSeries }]);
  });

  test.each([
    [["3/14/2026", "2026-03-14", "2026-03-14 21:05"]],
    [["Week 3", "Week 3", "Week 3"]],
    [["3/4/2026", "3/4/2026", "3/4/2026"]],
  ])("make a series of the dates %j", async (dates) => {
    const { run } = totals(...dates.map((date) => `Ann|${date}|100`));
    const { stdout, stderr, status } = await run("stats", "--json");
    expect([JSON.parse(stdout).bowlers[0].highSeries, stderr, status]).toEqual([300, "", 0]);
  });
});

describe("choosing games", () => {
  const season = () =>
    totals(
      "Ann|2026-03-21|104",
      "Bo|2026-03-07|201",
      "ANN|2026-03-07|101",
      "ann|2026-03-14|102",
      "Ann|2026-03-14|103",
    );

  test.each([
    ["--since 2026-03-14", [104, 102, 103]],
    ["--until 2026-03-14", [201, 101, 102, 103]],
    ["--since 2026-03-14 --until 2026-03-14", [102, 103]],
    ["--last 1", [104, 201]],
    ["--last 2", [104, 201, 103]],
    ["Ann --until 2026-03-20 --last 2", [102, 103]],
    ["Bo --last 9", [201]],
  ])("%s gives %j", async (flags, expected) => {
    const { json } = season();
    expect(scores(await json("history", ...flags.split(" ")))).toEqual(expected);
    const { bowlers } = await json("stats", ...flags.split(" "));
    const sum = (numbers) => numbers.reduce((a, b) => a + b);
    expect(sum(bowlers.map(({ pins }) => pins))).toBe(sum(expected));
  });

  test("a bowler keeps the file's first spelling, whatever the period", async () => {
    const { bowlers } = await season().json("stats", "ann", "--until", "2026-03-07");
    expect(bowlers).toMatchObject([{ name: "Ann", games: 1 }]);
  });

  test.each([
    ["1", ["Bo"]],
    ["4", ["Ann"]],
    ["5", []],
  ])("with --min-games %s, the best average is that of %j", async (least, bestAverage) => {
    const stats = await season().json("stats", "--min-games", least);
    expect([stats.bestAverage, stats.bowlers.length]).toEqual([bestAverage, 2]);
  });

  test.each([
    ["Cy", "no games by Cy. tenpin stats lists", 0],
    ["Bo --since 2026-03-08", "no games by Bo in that period", 0],
    ["--since 2026-04-01 --until 2026-03-01", "is after --until", 2],
    ["--since 3/14/2026", "YYYY-MM-DD", 2],
    ["--last 0", "1 or more", 2],
    ["--min-games 1.5", "a whole number", 2],
    ["--handicap 220/90", "as in 90/220", 2],
    ["--handicap 90", "as in 90/220", 2],
  ])("stats %s says: %s", async (flags, words, status) => {
    expect(await season().run("stats", ...flags.split(" "))).toEqual({
      stdout: "",
      stderr: expect.stringContaining(words),
      status,
    });
  });
});

describe("a date", () => {
  const dayOf = (date, ...others) => new Calendar(() => [date, ...others]).dayOf(date);

  test.each([
    ...["2026-03-14", "2026/3/14", "20260314", "2026年3月14日", "2026-03-14T19:04:11.000Z"],
    ...["3/14/2026", "03/14/26", "3/14/2026 7:04 PM", "14.03.2026", "14. 3. 2026", "14/03/2026"],
    ...["14-Mar-26", "14 March 2026", "Saturday, March 14, 2026", "Sat Mar 14 19:04:11 UTC 2026"],
  ])("written %s is read", (date) => {
    expect(dayOf(date)).toBe("2026-03-14");
  });

  test.each([
    ["3/4/2026", ["3/14/2026"], "2026-03-04"],
    ["3/4/2026", ["3/5/2026", "14/3/26"], "2026-04-03"],
    ["3/4/2026", ["14.03.2026", "3/14/2026"], "2026-03-04"],
    ["4/4/2026", [], "2026-04-04"],
  ])("written %s, beside %j, is %s", (date, others, day) => {
    expect(dayOf(date, ...others)).toBe(day);
  });

  test.each([
    ["3/4/2026", ["2026-03-14", "5/5/2026", "14.03.2026"], "no other row shows"],
    ["3/4/2026", ["3/14/2026", "14/3/2026"], "the other rows disagree"],
    ...["2026-02-30", "13/13/2026", "3/14", "3/14/202", "46095", "soon"].map((date) => [
      date,
      [],
      "cannot be read",
    ]),
    ["", [], "missing"],
  ])("written %j, beside %j, is not guessed", (date, others, words) => {
    expect(dayOf(date, ...others)).toEqual({ cause: expect.stringContaining(words) });
  });

  test("is settled by another bowler's later row, and shown as written", async () => {
    const { json } = totals("Ann|3/4/2026|101", "Ann|4/3/2026|102", "Bo|13/4/2026|103");
    const { games } = await json("history", "Ann", "--last", "1");
    expect(games).toMatchObject([{ date: "3/4/2026", score: 101 }]);
  });

  test.each(["--since 2026-01-01", "--until 2027-01-01", "--last 1"])(
    "that is not known stops %s, but not for another bowler",
    async (flag) => {
      const { run } = totals("Bo|2026-03-14|101", "Ann|3/4/2026|102");
      expect(await run("stats", ...flag.split(" "))).toEqual({
        stdout: "",
        stderr: expect.stringMatching(/Line 2 of bowler.txt: "3\/4\/2026" could be/),
        status: 2,
      });
      expect(await run("stats", "Bo", ...flag.split(" "))).toMatchObject({ status: 0 });
    },
  );
});

describe("on the screen", () => {
  test("a bowler's page draws the scores in the order of their days", async () => {
    const { run } = totals("Ann|3/21/2026|170", "Ann|3/7/2026|100", "Ann|3/14/2026|130");
    expect((await run("stats", "Ann")).stdout).toMatch(/^Scores +▁▄█\n +3\/7\/2026 to 3\/21/m);
  });

  test("without their order, the page has no sparkline, and says why", async () => {
    const { stdout, stderr, status } = await totals("Ann|3/4/2026|170").run("stats", "Ann");
    expect(stdout).toMatch(/High game +170\n$/);
    expect([stderr, status]).toEqual([expect.stringContaining("Line 1 of"), 0]);
  });

  test("a long season and a long name fit 80 columns", async () => {
    const name = "Hieronymus ".repeat(9).trim();
    const { run } = totals(...Array.from({ length: 300 }, (_, at) => `${name}|1/1/26|${at + 1}`));
    for (const who of [[], [name]]) {
      const { stdout } = await run("stats", ...who, "--handicap", "90/220");
      expect([stdout.includes("150"), widest(stdout) <= 80]).toEqual([true, true]);
    }
  });

  test("a narrow table gives up its last figures, and keeps a handicap", async () => {
    const records = await readRecords(local("fixtures/league.txt"));
    const games = Array.from(records.rows(), ({ game }) => game);
    const season = { games, roster: new Roster(), calendar: new Calendar(records.dates) };
    const rules = { handicap: { percent: 90, base: 220 } };
    const [titles] = leagueTable(standingsOf(season, rules), rules, 50);
    expect(titles).toBe("Bowler   Games  Average  High  Strikes  Handicap\n");
  });

  test.each([
    [[150], 9, { bars: "▅", scale: "▅ is 150", perBar: 1 }],
    [[90, 110, 170, 170, 120], 3, { bars: "▁█▃", scale: "▁ is 100, █ is 170", perBar: 2 }],
  ])("the sparkline of %j in %i columns", (values, width, expected) => {
    expect(sparkline(values, width)).toEqual(expected);
  });
});
