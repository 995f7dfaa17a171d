import { readdirSync } from "node:fs";
import { open } from "node:fs/promises";
import { parse } from "@tenpin/core";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { appendGames } from "../src/records/append.ts";
import { folder, GAME, lastLine, start } from "./tenpin.js";

const ROW = "Ann\t2026-03-07\t10\t\t7\t3\t9\t0\t10\t\t0\t8\t8\t2\t0\t6\t10\t\t10\t\t10\t8\t1\t167";
const ON_THE_DAY = ["--date", "2026-03-07"];

describe("add", () => {
  test("writes the 24 columns, and shows the card", async () => {
    const { run, read } = folder();
    expect((await run("add", " Ann ", GAME, ...ON_THE_DAY)).stdout).toMatch(/^Ann\n┌.*167\n$/s);
    expect(read()).toBe(`${ROW}\n`);
  });

  test.each(["Pacific/Kiritimati", "Pacific/Pago_Pago"])(
    "dates a game locally, in %s",
    async (timeZone) => {
      const { run, read } = folder();
      vi.stubEnv("TZ", timeZone);
      onTestFinished(() => vi.unstubAllEnvs());
      const today = () => new Date().toLocaleDateString("sv", { timeZone });
      const before = today();
      await run("add", "Ann", GAME);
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
  ])("refuses %j", async (args, words, code) => {
    const { run, cwd } = folder();
    const { stderr, status } = await run("add", ...args);
    expect([stderr, status, readdirSync(cwd)]).toEqual([expect.stringContaining(words), code, []]);
  });

  test("eight at once leave eight whole rows", async () => {
    const { cwd, read } = folder();
    const names = Array.from({ length: 8 }, (_, index) => `Bowler ${index}`);
    await Promise.all(names.map((name) => start(["add", name, GAME, ...ON_THE_DAY], { cwd }).done));
    const expected = names.map((name) => ROW.replace("Ann", name));
    expect(read().trimEnd().split("\n").sort()).toEqual(expected.sort());
  });

  test("keeps to the file's encoding, separator and line end", async () => {
    const row = (name) => ROW.replace("Ann", name).replaceAll("\t", ";");
    const before = `${row("Ann")}\r\n${row("Jos\xe9")}`;
    const { run, read } = folder(Buffer.from(before, "latin1"));
    await run("add", "Šárka", GAME, ...ON_THE_DAY);
    expect(read("latin1")).toBe(`${before}\r\n${row("\x8a\xe1rka")}\r\n`);
  });
});

test("a save that fails part-way leaves nothing, and its retry saves the game once", async () => {
  const before = `${ROW}\n`.repeat(8);
  const { runCramped, paste, read } = folder(before);
  // The limit of one 512-byte block falls inside the ninth row.
  const { stderr, status } = runCramped(["add", "Ann", GAME, ...ON_THE_DAY]);
  expect([stderr, status, read()]).toEqual([expect.stringContaining("no room"), 2, before]);
  await paste(lastLine(stderr));
  expect(read()).toBe(`${before}${ROW}\n`);
});

test("a save is taken back where a handle that appends cannot truncate, as on Windows", async () => {
  const { file, run, read } = folder(`${ROW}\n`);
  const handle = await open(file);
  await handle.close();
  onTestFinished(() => vi.restoreAllMocks());
  vi.spyOn(Object.getPrototypeOf(handle), "sync").mockRejectedValue(new Error("the disk failed"));
  vi.spyOn(Object.getPrototypeOf(handle), "truncate").mockRejectedValue(new Error("EPERM"));
  const { stderr, status } = await run("add", "Bo", GAME);
  expect([stderr, status, read()]).toEqual([expect.stringContaining("disk failed"), 2, `${ROW}\n`]);
});

describe("what a file may already hold", () => {
  const save = (file) =>
    appendGames(file, [{ name: "Ann", date: "2026-03-07", game: parse(GAME).game }]);
  const numbers = Array.from({ length: 21 }, (_, at) => Math.min(10, (at >> 1) + 1));
  const wide = (word) => `${Array(24).fill(word)}\n`;

  test.each([
    ["nothing", "", "\t"],
    ["empty lines", "\n\n", "\t"],
    ["a title", "Tuesday league, 2026\n", "\t"],
    ["a title over several cells", "Pin pals,2026,,,\n", "\t"],
    ["a title that ends in a number", "Lane\t\t7\n", "\t"],
    ["only a bowler who was absent", `Bo;2026-03-07${";".repeat(22)}0\n`, ";"],
    ["a title of two lines", "Tuesday league\nspring 2026, lanes 7 and 8\n", "\t"],
    ["headings that number the balls", `Name,Date,${"1,2,".repeat(10)}Extra,Score\n`, ","],
    ["a title and headings", `Tuesday league\nName,Date,${numbers},Score\n`, ","],
    ["headings in two rows", `,,${Array(21).fill("Frame")},\nName,Date,${numbers},Score\n`, ","],
    ["a few headings", "Name;Date;Balls;Score\n", ";"],
    ["the headings of totals", "Name,Date,Score\n", ","],
    ["totals", "Bo;3.4.2026;187\n", ";"],
    ["a game with a slip in it", `${ROW.replace("167", "168")}\n`, "\t"],
  ])("%s", async (_, before, separator) => {
    const { file, read } = folder(before);
    await save(file);
    expect(read()).toBe(`${before}${ROW.replaceAll("\t", separator)}\n`);
  });

  test.each([
    ["a package.json", '{\n  "name": "app"\n}\n'],
    ["a tsconfig.json", '{\n  // Options\n  "compilerOptions": {}\n}\n'],
    ["a .gitignore", "node_modules\ndist\n"],
    ["settings", "HOST=lane7\nPORT=80\n"],
    ["a README", "# Pins\n\nA scorer\n"],
    ["JSON on one line", '{ "name": "app" }\n'],
    ["an address list", "name,email\nAnn,ann@example.com\n"],
    ["an address list's headings", "name,email\n"],
    ["accounts", "Name,Date,Item,Total\nAnn,Monday,shoes,4.50\n"],
    ["rents", "Flat 1,2026-03-01,1200\nFlat 2,2026-03-01,900\n"],
    ["a wide table of words", wide("question") + wide("yes")],
    ["a wide table of numbers", wide("question") + wide("5")],
    ["a letter", "Dear Ann,\nSee you on Tuesday.\n"],
  ])("not %s", async (_, before) => {
    const { file, read } = folder(before);
    await expect(save(file)).rejects.toThrow("it holds other text, and no games");
    expect(read()).toBe(before);
  });
});

test("a table that only has the shape of totals is left alone", async () => {
  const stock = "item,code,count\nbolt,M12,40\nnut,555-0112,80\n";
  const { run, read } = folder(stock);
  const { stderr, status } = await run("add", "Ann", GAME);
  expect([stderr, status, read()]).toEqual([expect.stringContaining("no date"), 2, stock]);
});
