// A league night through a pipe: a series, bowlers who come and go, and --continue.
import { copyFileSync, readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { thisProcess } from "../src/play/owner.ts";
import { folder, lastLine, lines, local, PERFECT, tenpin } from "./tenpin.js";

const STRIKES = "X\n".repeat(12);
const NINES = lines("9 -").repeat(10);
/** A game of two bowlers, in which the first scores 300 and the second 90. */
const PAIR = lines("X 9 -").repeat(9) + lines("X X X 9 -");

function alley(contents) {
  const place = folder(contents);
  const saved = async () =>
    (await place.json("history")).games.map(({ name, score }) => `${name} ${score}`).join(", ");
  const notes = () => readdirSync(place.cwd).filter((name) => name !== "bowler.txt");
  return { ...place, saved, notes };
}

describe("a series", () => {
  test("saves each game, and gives the totals that stats finds", async () => {
    const { play, json, notes } = alley();
    const { stdout, status } = await play(["Ann", "Bo", "--games", "3"], PAIR.repeat(3));
    expect(stdout).toMatch(/Ann: 300 \+ 300 \+ 300 = 900\n {2}Bo: 90 \+ 90 \+ 90 = 270\n$/);
    expect([status, notes()]).toEqual([0, []]);
    expect((await json("stats")).bowlers).toMatchObject([{ highSeries: 900 }, { highSeries: 270 }]);
  });

  test("takes a correction after a game's last ball, and all else for the next game", async () => {
    const { play, saved } = alley();
    await play(["Ann", "--games", "2"], `${STRIKES}\nu\n9\njoin Bo\n${PAIR}`);
    expect(await saved()).toBe("Ann 299, Ann 300, Bo 90");
  });

  test("saves a leaver's finished game, and no unfinished one", async () => {
    const { play, saved } = alley();
    const resumes = [PERFECT, "X".repeat(11), "X".repeat(9)].flatMap((line) => ["--resume", line]);
    const input = `leave Ann\nleave Cy\nX\n${NINES}`;
    const { stdout, status } = await play(["Ann", "Bo", "Cy", ...resumes, "--games=2"], input);
    expect([await saved(), status]).toEqual(["Ann 300, Bo 300, Bo 90", 0]);
    expect(stdout).toMatch(/games:\n {2}Ann: 300\n {2}Bo: 300 \+ 90 = 390\n$/);
  });

  test("that runs past midnight is one day's", async () => {
    const { cwd, json } = alley();
    vi.setSystemTime(new Date(2026, 2, 14, 23, 50));
    onTestFinished(() => vi.useRealTimers());
    async function* input() {
      yield `${STRIKES}X\n`;
      while (!readdirSync(cwd).includes("bowler.txt")) await new Promise(setImmediate);
      vi.setSystemTime(new Date(2026, 2, 15, 0, 20));
      yield "X\n".repeat(11);
    }
    await tenpin(["play", "Ann", "--games", "2"], { cwd, input: input() });
    const { games } = await json("history");
    expect(games.map(({ date }) => date)).toEqual(["2026-03-14", "2026-03-14"]);
  });

  describe.each([
    ["in a game", lines("9 - 9")],
    ["between games", ""],
  ])("that is stopped %s", (_, begun) => {
    test.each(["--continue", "the printed command"])("is carried on by %s", async (way) => {
      const { play, paste, saved, notes } = alley();
      const { stderr, status } = await play(["Ann", "--games", "3"], STRIKES + begun);
      expect(stderr).toContain("Nothing of game 2 was saved");
      expect([await saved(), status]).toEqual(["Ann 300", 1]);

      const rest = NINES.slice(begun.length) + STRIKES;
      const { stdout } = await (way === "--continue"
        ? play([way], rest)
        : paste(lastLine(stderr), rest));
      expect(lastLine(stdout)).toBe("  Ann: 300 + 90 + 300 = 690");
      expect([await saved(), notes()]).toEqual(["Ann 300, Ann 90, Ann 300", []]);
    });
  });

  test("that ended a game early is forgotten when its bowlers start another", async () => {
    const { play, notes } = alley();
    await play(["Ann", "--games", "3"], STRIKES);
    const { stdout, stderr } = await play(["Ann", "--games", "2"], NINES.repeat(2));
    expect(stderr).not.toContain("not saved");
    expect([lastLine(stdout), notes()]).toEqual(["  Ann: 90 + 90 = 180", []]);
  });

  test("whose save fails is carried on from that game", async () => {
    const { runCramped, paste, json } = alley(readFileSync(local("fixtures/league.txt")));
    // The limit of 512 bytes falls inside the third of the new rows.
    const { stderr, status } = runCramped(["play", "A", "--games", "4"], STRIKES.repeat(4));
    const { stdout } = await paste(lastLine(stderr), NINES);
    expect([status, lastLine(stdout)]).toEqual([2, "  A: 300 + 300 + 300 + 90 = 990"]);
    expect((await json("history", "A")).games).toHaveLength(4);
  });
});

test("a bowler whose name the file cannot hold is not let in", async () => {
  const league = Buffer.from(readFileSync(local("fixtures/league.txt"), "utf8"), "latin1");
  const { stderr, status } = await alley(league).play(["Cy"], `join 山田\n${STRIKES}`);
  expect([stderr, status]).toEqual([expect.stringContaining("cannot hold this name"), 0]);
});

describe("--continue", () => {
  test("takes the newest lane, or the newest of those who are named", async () => {
    const { cwd, play, saved, notes } = alley();
    for (const [minute, name] of ["Ann", "Bo", "Cy"].entries()) {
      const earlier = notes();
      await play([name], "X\n");
      const note = notes().find((each) => !earlier.includes(each));
      utimesSync(join(cwd, note), 0, 60 * minute);
    }
    for (const names of [[], ["ann"], []]) await play([...names, "--continue"], "X\n".repeat(11));
    expect([await saved(), notes()]).toEqual(["Cy 300, Ann 300, Bo 300", []]);
  });

  test("keeps who joined and left, and whose turn it was", async () => {
    const { play } = alley();
    await play(["Ann", "Bo"], "X\nX\n7\njoin Di\nleave Bo\n");
    const { stderr } = await play(["--continue"], lines("/ 9"));
    expect(lastLine(stderr)).toBe("  tenpin play Ann Di --resume 'X 7/' --resume 9");
  });

  test("carries on a note that 1.1.0 wrote", async () => {
    const { file, play } = alley();
    copyFileSync(local("fixtures/note-1.1.0.txt"), `${file}.resume-3fa2c1`);
    expect((await play(["--continue"], "/\n")).stdout).toContain("Ann O'Neil: Frame 2: spare");
  });

  const playing = { ...thisProcess(), pid: process.ppid };
  const bowlers = [{ name: "Ann", marks: "X" }];
  test.each([
    [[], { bowlers: [] }, "No unsaved lane is kept beside bowler.txt"],
    [["Bo"], { bowlers }, "No unsaved lane with Bo"],
    [["--resume", "X"], { bowlers }, "cannot be used with"],
    [[], { bowlers, owner: playing }, "Another terminal"],
    [[], { bowlers: [{ name: "=Ann", marks: "X" }] }, "cannot start with ="],
  ])("with %j, beside the note %j, is refused", async (args, note, words) => {
    const { file, play, notes } = alley();
    writeFileSync(`${file}.resume-3fa2c1`, JSON.stringify(note));
    const { stderr, status } = await play(["--continue", ...args]);
    expect([stderr, status, notes().length]).toEqual([expect.stringContaining(words), 2, 1]);
  });
});
