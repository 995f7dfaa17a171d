import { existsSync, mkdirSync, readdirSync, rmdirSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { folder, GAME, PERFECT, start, tenpin } from "./tenpin.js";

const ROW = "Ann\t2026-03-07\t10\t\t7\t3\t9\t0\t10\t\t0\t8\t8\t2\t0\t6\t10\t\t10\t\t10\t8\t1\t167";
const ON_THE_DAY = ["--date", "2026-03-07"];
const lastLine = (text) => text.trimEnd().split("\n").at(-1);

describe("add", () => {
  test("writes the 24 columns, and shows the card", () => {
    const { run, read } = folder();
    expect(run("add", " Ann ", GAME, ...ON_THE_DAY).stdout).toMatch(/^Ann\n┌.*167\n$/s);
    expect(read()).toBe(`${ROW}\n`);
  });

  test.each(["Pacific/Kiritimati", "Pacific/Pago_Pago"])(
    "dates a game locally, in %s",
    (timeZone) => {
      const { cwd, read } = folder();
      const today = () => new Date().toLocaleDateString("sv", { timeZone });
      const before = today();
      tenpin(["add", "Ann", GAME], { cwd, env: { ...process.env, TZ: timeZone } });
      expect([before, today()]).toContain(read().split("\t")[1]);
    },
  );

  test.each([
    [["Ann", "X 7/"], "not finished", 1],
    [["Ann", "X 78"], "8 cannot fall", 1],
    [["Ann", GAME, "--date", "2026-02-30"], "a real day", 2],
    [["Ann", GAME, "--date", "7/3/2026"], "YYYY-MM-DD", 2],
    [["Ann", GAME, "--file", "no/such.txt"], "no such file or directory", 2],
    [["Ann", GAME, "--file", "."], "it is a folder", 2],
    [["", GAME], "A name is needed", 2],
    [["A".repeat(101), GAME], "at most 100", 2],
    [["Ann\tLee", GAME], "tab", 2],
    ...["=1", "+1", "-1", "@A", ' "A"'].map((name) => [[name, GAME], "cannot start with", 2]),
  ])("refuses %j", (args, words, code) => {
    const { run, cwd } = folder();
    const { stderr, status } = run("add", ...args);
    expect([stderr, status, readdirSync(cwd)]).toEqual([expect.stringContaining(words), code, []]);
  });

  test("twenty at once leave twenty whole rows", async () => {
    const { cwd, read } = folder();
    const names = Array.from({ length: 20 }, (_, index) => `Bowler ${index}`);
    await Promise.all(names.map((name) => start(["add", name, GAME, ...ON_THE_DAY], { cwd }).done));
    const expected = names.map((name) => ROW.replace("Ann", name));
    expect(read().trimEnd().split("\n").sort()).toEqual(expected.sort());
  });

  test("keeps to the file's encoding, separator and line end", () => {
    const row = (name) => ROW.replace("Ann", name).replaceAll("\t", ";");
    const before = `${row("Ann")}\r\n${row("Jos\xe9")}`;
    const { run, read } = folder(Buffer.from(before, "latin1"));
    run("add", "Šárka", GAME, ...ON_THE_DAY);
    expect(read("latin1")).toBe(`${before}\r\n${row("\x8a\xe1rka")}\r\n`);
  });
});

describe("play, with piped input", () => {
  const lines = (entries) => `${entries.replaceAll(" ", "\n")}\n`;

  test("asks for a name, announces each frame and saves", () => {
    const { cwd, json } = folder();
    const input = `\n=A\nAnn\n${lines("x 7 / 9 - 10 0 8 8 2 F 6 X X X 8 1")}`;
    const { stdout, stderr, status } = tenpin(["play"], { cwd, input });
    expect(stderr).toMatch(/A name is needed.\nUsage: tenpin play.*cannot start with =/s);
    expect(stdout).toContain(
      "Bowler: Ann\nFrame 1: strike. Score: 10\nFrame 2: spare. Score: 30\nFrame 3: 9 pins. Score: 48\n",
    );
    expect(stdout).toContain("Frame 10: strike, then 8 and 1. Score: 167");
    expect([lastLine(stdout), status]).toEqual(["Final score: 167", 0]);
    expect(json("history").games).toMatchObject([{ marks: GAME.replace("-6", "F6") }]);
  });

  test("a wrong entry says why, and u takes a ball back", () => {
    const input = lines("u / 11 7 X 8 ? 1-  2 u /");
    const { stderr, status } = tenpin(["play", "Ann"], { cwd: folder().cwd, input });
    expect(stderr).toMatch(
      /no ball to take back.*two balls.*11 is not.*write 7\/.*8 cannot fall.*not a mark.*give one ball.*give one ball/s,
    );
    expect([lastLine(stderr), status]).toEqual(["  tenpin play Ann --resume 7/", 1]);
  });

  test.each(["Ann Lee", "O'Neil $(echo hi) `id` \"!\\"])("%s can resume by pasting", (name) => {
    const { cwd, paste, json } = folder();
    const { stderr } = tenpin(["play", name, "--file", "my games"], { cwd, input: lines("- - X") });
    expect(readdirSync(cwd)).toEqual([]);
    expect(paste(lastLine(stderr), "X\n".repeat(10)).status).toBe(0);
    expect(json("history", "--file", "my games").games).toMatchObject([{ name, score: 270 }]);
  });

  test("the end of input before a name gives the usage", () => {
    const { stderr, status } = tenpin(["play"], { cwd: folder().cwd, input: "" });
    expect([lastLine(stderr), status]).toEqual(["Usage: tenpin play [NAME]", 2]);
  });

  test.each([
    [
      "a name that its encoding lacks",
      Buffer.from(ROW.replace("Ann", "é"), "latin1"),
      "Windows-1252",
    ],
    ["a binary file", Buffer.alloc(100), "binary"],
    ["a broken UTF-16 file", Buffer.from(`\ufeff${ROW}\n`, "utf16le").subarray(0, -1), "UTF-16"],
    ["some other file", Buffer.from("Dear Ann,\n".repeat(20)), "other text"],
  ])("refuses %s before the first ball", (_, before, words) => {
    const { run, read } = folder(before);
    const { stdout, stderr, status } = run("play", "山田");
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
    paste(lastLine(stderr));
    expect(json("history").games).toMatchObject([{ name: "Ann Lee", score: 300 }]);
  });
});
