import { once } from "node:events";
import { describe, expect, test, vi } from "vitest";
import { folder, GAME, PERFECT, start, tenpin } from "./tenpin.js";

const soon = (check) => vi.waitFor(check, 10_000);

describe("score LINE", () => {
  test.each([
    [[GAME], 167],
    [GAME.split(" "), 167],
    [["-- 5/ 3- -- -- -- -- -- -- --"], 16],
    ["-- -- 5/ 3- -- -- -- -- -- --".split(" "), 16],
    ["-/ X -8 -- -- -- -- -- -f --".split(" "), 46],
    [["--xxxxxxxxxxx"], 270],
    [["--", "-/ X -8 -- -- -- -- -- -- --"], 46],
    [[...Array(10).fill("10"), "--notation", "marks"], 10],
  ])("%j prints %i alone", async (words, total) => {
    expect(await tenpin(["score", ...words])).toMatchObject({
      stdout: `${total}\n`,
      stderr: "",
      status: 0,
    });
  });

  test("an unfinished game gives its total so far and what is next", async () => {
    expect(await tenpin(["score", "X 52"])).toMatchObject({
      stdout: "24 so far; next is frame 3, ball 1, 10 pins standing\n",
      status: 1,
    });
  });

  test("an illegal game gets a caret under the fault", async () => {
    expect(await tenpin(["score", "X\t78 \x1b[2J"])).toMatchObject({
      stdout: "",
      stderr: "Frame 2: only 3 pins were standing, so 8 cannot fall.\n  X 78 \\u001b[2J\n     ^\n",
      status: 1,
    });
  });

  test("-X is a misplaced strike, and a mistyped flag is a mistyped flag", async () => {
    expect((await tenpin(["score", "-X"])).stderr).toContain("write -/");
    const { stderr, status } = await tenpin(["score", "--jsno", GAME]);
    expect([stderr, status]).toEqual([expect.stringContaining("unknown option"), 2]);
  });
});

describe("a 10 that could be a strike", () => {
  const LINE = "10 9/ 81 10 10 72 8/ 10 9/ 63";
  const DOUBT = /10 was read as a one and a miss, in frames 1, 4, 5, 8\..* 167 and not 76/;

  test.each([
    [["score", LINE]],
    [["score", "--json"]],
    [["card", LINE]],
    [["add", "Ann", LINE]],
    [["play", "Ann", "--resume", LINE]],
  ])("keeps its reading in %j, which says so", async (args) => {
    expect(
      await tenpin(args, { cwd: folder().cwd, input: args.includes(LINE) ? [] : LINE }),
    ).toEqual({
      stdout: expect.stringMatching(/\b76\b/),
      stderr: expect.stringMatching(DOUBT),
      status: 0,
    });
  });

  test.each([
    [[LINE, "--notation", "marks"], 76],
    [[`${"90 ".repeat(9)}10`], 82],
    [["0,10,1,5,0,0,0,0,X,X,X,5,1,8,1,0,4"], 107],
    ["G8 7/ G/ X 9- 63 X 81 -G 9/X".split(" "), 123],
  ])("is not suspected in %j", async (args, total) => {
    expect(await tenpin(["score", ...args])).toEqual({
      stdout: `${total}\n`,
      stderr: "",
      status: 0,
    });
  });
});

describe("score from stdin", () => {
  test("there is one line out for each game in", async () => {
    const { stdout, stderr, status } = await tenpin(["score"], {
      input: `${GAME}\n\nX 78\n7\n${PERFECT}`,
    });
    expect(stdout).toMatch(/^167\ninvalid\n7 so far.*\n300\n$/);
    expect(stderr).toMatch(/^Line 3: Frame 2/);
    expect(status).toBe(1);
  });

  test("--json prints an object for each game", async () => {
    const { stdout } = await tenpin(["score", "--json"], { input: `${GAME}\nX\n/` });
    expect(stdout.trim().split("\n").map(JSON.parse)).toMatchObject([
      { input: GAME, score: 167, finished: true },
      { score: null, total: 10, next: { frame: 2 } },
      { score: null, problem: { code: "misplaced-spare", start: 0, end: 1 } },
    ]);
  });

  test.each(["utf8", "utf16le"])(
    "a byte-order mark and CRLF in %s change nothing",
    async (encoding) => {
      const input = Buffer.from(`\ufeff${GAME}\r\n${PERFECT}\r\n`, encoding);
      expect(await tenpin(["score"], { input })).toMatchObject({ stdout: "167\n300\n", status: 0 });
    },
  );

  test("a line has an encoding of its own, however late it comes", async () => {
    const dashes = (dash) => `${`9${dash} `.repeat(10)}\n`;
    const input = [dashes("–") + `${GAME}\n`.repeat(3000), Buffer.from(dashes("\x96"), "latin1")];
    expect((await tenpin(["score"], { input })).stdout).toBe(`90\n${"167\n".repeat(3000)}90\n`);
  });

  test("an answer comes as soon as its line, and a CRLF in two parts is one line end", async () => {
    const { child, seen, done } = start(["score"]);
    child.stdin.write(`${GAME}\r`);
    await soon(() => expect(seen.stdout).toBe("167\n"));
    child.stdin.end("\n?\n");
    expect((await done).stderr).toMatch(/^Line 2:/);
  });

  test("a line larger than the heap is refused, and the next is scored", async () => {
    const env = { ...process.env, NODE_OPTIONS: "--max-old-space-size=24" };
    const { child, done } = start(["score"], { env });
    for (let megabytes = 0; megabytes < 64; megabytes++) {
      if (!child.stdin.write(Buffer.alloc(1 << 20, "X"))) await once(child.stdin, "drain");
    }
    child.stdin.end(`\n${GAME}\n`);
    const { stdout, stderr } = await done;
    expect([stdout, stderr]).toEqual(["invalid\n167\n", expect.stringContaining("too long")]);
  });

  test("a closed pipe ends the program quietly", async () => {
    const { child, done } = start(["score"]);
    child.stdout.destroy();
    child.stdin.write(`${GAME}\n`);
    expect(await done).toMatchObject({ stderr: "", status: 0 });
  });
});

describe("card", () => {
  test("shows the bowler and the total", async () => {
    const { stdout, status } = await tenpin(["card", GAME, "--name", "Ann"]);
    expect(stdout).toMatch(/^Ann\n┌.*│ X 8 1 │.*\nFinal score: 167\n$/s);
    expect(status).toBe(0);
  });

  test("shows an unfinished game", async () => {
    const { stdout, status } = await tenpin(["card", "--", "X", "52"]);
    expect([stdout, status]).toEqual([expect.stringContaining("24 so far, best possible 234"), 0]);
  });
});

test("with no arguments it shows its help, with examples", async () => {
  const { stdout, status } = await tenpin([]);
  expect([stdout, status]).toEqual([expect.stringMatching(/^Usage: tenpin.*Examples:/s), 0]);
});

test("no command requires an ES module, which makes Node 22.12 print a warning", async () => {
  const env = { ...process.env, NODE_OPTIONS: "--no-experimental-require-module" };
  const { cwd } = folder();
  for (const args of [["add", "Ann", GAME], ["stats"]])
    expect(await start(args, { cwd, env }).done).toMatchObject({ status: 0 });
});
