import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { folder, GAME, lastLine, lines, local, PERFECT, start, tenpin } from "./tenpin.js";

const LEAGUE = readFileSync(local("fixtures/league.txt"), "utf8");

describe("one bowler", () => {
  test("asks for a name, announces each frame and saves", async () => {
    const { cwd, json } = folder();
    const input = `\n=A\nAnn\n${lines("x 7 / 9 - 10 0 8 8 2 F 6 X X X 8 1")}`;
    const { stdout, stderr, status } = await tenpin(["play"], { cwd, input });
    expect(stderr).toMatch(/A name is needed.\nUsage: tenpin play.*cannot start with =/s);
    expect(stdout).toContain(
      "Bowler: Ann\nFrame 1: strike. Score: 10\nFrame 2: spare. Score: 30\nFrame 3: 9 pins. Score: 48\n",
    );
    expect(stdout).toContain("Frame 10: strike, then 8 and 1. Score: 167");
    expect([lastLine(stdout), status]).toEqual(["Final score: 167", 0]);
    expect((await json("history")).games).toMatchObject([{ marks: GAME.replace("-6", "F6") }]);
  });

  test("a wrong entry says why, and u takes a ball back", async () => {
    const input = lines("u / 11 7 X 8 ? 1-  2 u /");
    const { stderr, status } = await tenpin(["play", "Ann"], { cwd: folder().cwd, input });
    expect(stderr).toMatch(
      /no ball to take back.*two balls.*11 is not.*write 7\/.*8 cannot fall.*not a mark.*not one ball.*not one ball/s,
    );
    expect([lastLine(stderr), status]).toEqual(["  tenpin play Ann --resume 7/", 1]);
  });

  test.each(["Ann Lee", "O'Neil $(echo hi) `id` \"!\\"])(
    "%s can resume by pasting",
    async (name) => {
      const { cwd, paste, json } = folder();
      const { stderr } = await tenpin(["play", name, "--file", "my games"], {
        cwd,
        input: lines("- - X"),
      });
      expect(readdirSync(cwd)).not.toContain("my games");
      expect((await paste(lastLine(stderr), "X\n".repeat(10))).status).toBe(0);
      expect((await json("history", "--file", "my games")).games).toMatchObject([
        { name, score: 270 },
      ]);
      expect(readdirSync(cwd)).toEqual(["my games"]);
    },
  );

  test("the end of input before a name gives the usage", async () => {
    const { stderr, status } = await tenpin(["play"], { cwd: folder().cwd, input: "" });
    expect([lastLine(stderr), status]).toEqual(["Usage: tenpin play [NAME]", 2]);
  });

  test.each([
    ["a name that its encoding lacks", Buffer.from(LEAGUE, "latin1"), "Windows-1252"],
    ["a binary file", Buffer.alloc(100), "binary"],
    ["a broken UTF-16 file", Buffer.from(`\ufeff${LEAGUE}`, "utf16le").subarray(0, -1), "UTF-16"],
    ["some other file", Buffer.from("Dear Ann,\n".repeat(20)), "other text"],
  ])("refuses %s before the first ball", async (_, before, words) => {
    const { run, read } = folder(before);
    const { stdout, stderr, status } = await run("play", "山田");
    expect([stdout, stderr, status]).toEqual(["", expect.stringContaining(words), 2]);
    expect(read(null)).toEqual(before);
  });

  test("if saving fails, it prints the add command that will do it", async () => {
    const { cwd, file, paste, json } = folder();
    const { child, seen, done } = start(["play", "Ann Lee"], { cwd });
    await vi.waitFor(() => expect(seen.stderr).toContain("frame 1"), 10_000);
    expect(existsSync(file)).toBe(false);
    mkdirSync(file);
    child.stdin.write(lines([...PERFECT].join(" ")));
    const { stderr, status } = await done;
    expect(status).toBe(2);

    rmdirSync(file);
    await paste(lastLine(stderr));
    expect((await json("history")).games).toMatchObject([{ name: "Ann Lee", score: 300 }]);
    expect(readdirSync(cwd)).toEqual(["bowler.txt"]);
  });
});

describe("a lane", () => {
  test("takes the balls in the order bowled, and saves a row for each bowler", async () => {
    const { cwd, json } = folder();
    const input = `${lines("X 9 -").repeat(9)}edit Bo 2 7/\n${lines("X X X 9 -")}`;
    const { stdout, status } = await tenpin(["play", "Ann", "Bo"], { cwd, input });
    expect(stdout).toContain("Ann: Frame 1: strike. Score: 10\nBo: Frame 1: 9 pins. Score: 9\n");
    expect(stdout).toMatch(/\nFinal scores: Ann 300, Bo 100\nLane total: 400\n$/);
    expect([status, readdirSync(cwd)]).toEqual([0, ["bowler.txt"]]);
    expect((await json("history")).games).toMatchObject([
      { name: "Ann", score: 300 },
      { name: "Bo", marks: "9- 7/ 9- 9- 9- 9- 9- 9- 9- 9-" },
    ]);
  });

  test.each([
    [["O'Neil", "Bo", "o’neil"], "o’neil is named twice"],
    [[..."ABCDEFGHI"], "up to 8 bowlers"],
    [["Ann", "Bo", "--resume", "X"], "one --resume for each bowler"],
  ])("refuses %j", async (args, words) => {
    const { stderr, status } = await folder().run("play", ...args);
    expect([stderr, status]).toEqual([expect.stringContaining(words), 2]);
  });

  test("is shown by every later play until it is saved", async () => {
    const { cwd, play, paste, json } = folder();
    const command = "tenpin play 'Ann Lee' Bo Cy --resume -- --resume S8 --resume ''";
    const { stderr: stopped } = await play(["Ann Lee", "Bo", "Cy"], lines("- - S8"));
    expect(lastLine(stopped)).toBe(`  ${command}`);
    expect((await play(["Di"], "X\n".repeat(12))).stderr).toContain(command);
    expect((await play([], "")).stderr).toContain(command);

    const { stderr, status } = await paste(command, `/\n${"X\n".repeat(34)}`);
    expect([stderr, status]).toEqual([expect.not.stringContaining("earlier game"), 0]);
    expect((await json("history")).games.map(({ score }) => score)).toEqual([300, 270, 290, 300]);
    expect(readdirSync(cwd)).toEqual(["bowler.txt"]);
  });

  test("is not offered to a second terminal while it is being played", async () => {
    const { cwd, run } = folder();
    const { child, seen, done } = start(["play", "Ann"], { cwd });
    child.stdin.write("X\n");
    await vi.waitFor(() => expect(seen.stderr).toContain("frame 2"), 30_000);
    expect((await run("play", "Bo")).stderr).not.toContain("Ann");
    child.kill("SIGKILL");
    await done;
    expect((await run("play", "Bo")).stderr).toContain("tenpin play Ann --resume X\n");
  });

  test("that goes on without a bowler says how to carry that game on", async () => {
    const { cwd, run } = folder();
    await tenpin(["play", "Ann", "Bo"], { cwd, input: lines("X 7 /") });
    expect((await run("play", "Ann", "--resume", PERFECT)).stderr).toContain(
      "tenpin play Bo --resume 7/",
    );
    expect(readdirSync(cwd)).toEqual(["bowler.txt"]);
  });

  test("is saved whole or not at all", async () => {
    const { runCramped, paste, read, json } = folder(LEAGUE);
    // The limit of 512 bytes falls inside the third of the new rows.
    const { stderr, status } = runCramped(["play", "A", "B", "C"], "X\n".repeat(36));
    expect([status, read()]).toEqual([2, LEAGUE]);
    await paste(lastLine(stderr), "");
    const { games } = await json("history");
    expect(games.slice(5).map(({ name }) => name)).toEqual(["A", "B", "C"]);
  });
});

test("with nobody reading its output, play still saves", async () => {
  const { cwd, json } = folder();
  const { child, done } = start(["play", "Ann"], { cwd });
  child.stdout.destroy();
  child.stderr.destroy();
  child.stdin.end("X\n".repeat(12));
  expect((await done).status).toBe(0);
  expect((await json("history")).games).toMatchObject([{ score: 300 }]);
});

test("after the last ball, a correction is made and any other line is reported", async () => {
  const { cwd, json } = folder();
  const input = `${"X\n".repeat(12)}\nedit 10 XX9\n7\n`;
  const { stderr, status } = await tenpin(["play", "Ann"], { cwd, input });
  expect([stderr, status]).toEqual([expect.stringContaining('from "7" on were not used'), 0]);
  expect((await json("history")).games).toMatchObject([{ score: 299 }]);
});
