// Code that ends its process, or would fill the machine, is stopped early and told why.
import { readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { folder, QUICK, RULES, refusal, report, reportIn } from "../test/kata.js";
import { GAMES, sumIn } from "../test/solutions.js";
import { needs, toolchainOf } from "../test/toolchains.js";

const MEMORY = /^a crash \(out of memory\)/;

// biome-ignore format: a solution to a line reads best
test.for([
  ["Java", "exits as if all were well", "if (pins == 10) System.exit(0);", /exited without an answer/],
  ["Java", "fills its memory", "for (var all = new java.util.ArrayList<int[]>(); pins == 10; ) all.add(new int[99999]);", MEMORY],
  ["C#", "recurses for ever", "if (pins == 10) Roll(pins);", /endless recursion/],
  ["C#", "fills its memory", "for (var all = new List<int[]>(); pins == 10; ) all.Add(new int[99999]);", MEMORY],
  ["JavaScript", "fills its memory", "for (const all = []; pins === 10; ) all.push(Array(99999).fill(0))", MEMORY],
  ["Python", "fills its memory", "while pins == 10: self.balls.append([0] * 99999)", MEMORY],
  ["Ruby", "fills its memory", "balls << [0] * 99999 while pins == 10", MEMORY],
  ["PHP", "recurses for ever", "if ($pins == 10) $this->roll($pins);", MEMORY],
])("%s that %s on a ball of 10 fails", async ([language, , extra, cause], context) => {
  const files = GAMES[language](extra);
  needs(context, toolchainOf(Object.keys(files)));
  const { ok, failures, suites } = await reportIn(files, ".", { suites: ["rules"] });
  expect([ok, failures[0].got]).toEqual([false, expect.stringMatching(cause)]);
  expect(failures[0].input).toContain(10);
  const { passed, failed, skipped } = suites[0];
  expect([failed, passed + failed + skipped]).toEqual([3, RULES]);
});

// NumPy does so when it is imported, which may be in the middle of a game. Ruby 4.0 fills a string's room.
test.for([
  ["Python", 'm = __import__("mmap"); m.mmap(-1, 512 << 20, flags=m.MAP_PRIVATE)'],
  [
    "Ruby",
    "$room ||= defined?(IO::Buffer) ? IO::Buffer.new(512 << 20) : String.new(capacity: 512 << 20)",
  ],
])("%s that reserves much memory, and uses none, passes", async ([language, extra], context) => {
  const files = GAMES[language](extra);
  needs(context, toolchainOf(Object.keys(files)));
  expect((await reportIn(files, ".", QUICK)).ok).toBe(true);
});

// Such code is loaded anew for each game, and none of these loads is ever freed.
test.for([
  [
    "Game.java",
    `class Game { static int[] balls = new int[50000]; static int count;
      static { Runtime.getRuntime().addShutdownHook(new Thread(() -> count = 0)); }
      static void roll(int pins) { balls[count++] = pins; }
      static int score() { ${sumIn()} return total; } }`,
  ],
  [
    "Game.cs",
    `static class Game { static int[] balls = new int[50000]; static int count;
      public static void Roll(int pins) { balls[count++] = pins; }
      public static int Score() { ${sumIn()} return total; } }`,
  ],
  [
    "game.mjs",
    `const balls = Array(30000).fill(0); let count = 0;
      export function roll(pins) { balls[count++] = pins; }
      export function score() { ${sumIn().replaceAll("int ", "let ")} return total; }`,
  ],
])(
  "%s that keeps its game in a big global is not failed for memory",
  async ([file, source], context) => {
    needs(context, toolchainOf([file]));
    const { ok, suites } = await reportIn({ [file]: source }, file, { suites: ["rules"] });
    expect([ok, suites[0].passed]).toEqual([true, RULES]);
  },
);

test("a solution that is held up once, while its call is sought, is still judged", async () => {
  const flag = JSON.stringify(join(folder({ first: "" }), "first"));
  const source = `import { existsSync, rmSync } from "node:fs";
    export function score(counts) {
      const balls = counts.map(Number);
      if (typeof counts[0] === "number" && existsSync(${flag})) for (rmSync(${flag}); ; );
      ${sumIn().replaceAll("int ", "let ")} return total; }`;
  const result = await reportIn({ "game.mjs": source }, "game.mjs", { ...QUICK, timeout: 6000 });
  expect(result).toMatchObject({ ok: true, spelling: "pins" });
});

test("Java is not started again for memory that is only garbage", async (context) => {
  const starts = folder({});
  const files = GAMES.Java(`
    if (System.setProperty("filled", "yes") == null) java.util.Arrays.fill(new byte[70 << 20], (byte) 1);
    new java.io.File(${JSON.stringify(starts)}, "" + ProcessHandle.current().pid()).mkdir();`);
  needs(context, toolchainOf(Object.keys(files)));
  expect((await reportIn(files, ".", QUICK)).ok).toBe(true);
  expect(readdirSync(starts)).toHaveLength(1);
});

test("Java passes on a machine that starts every JVM with a larger heap than ours", (context) => {
  needs(context, "javac");
  const env = { _JAVA_OPTIONS: "-Xms256m" };
  expect(report(["--suite", "kata", "--timeout", "60", "."], GAMES.Java(), { env }).status).toBe(0);
});

test("PHP that cannot fork says so, and blames no solution", (context) => {
  const files = GAMES.PHP();
  needs(context, toolchainOf(Object.keys(files)));
  // posix_kill is taken away too, so that this test can end no process.
  const fake = folder({ "fork.php": "<?php function pcntl_fork() { return -1; }" });
  const settings = folder({
    "fork.ini": `disable_functions=pcntl_fork,posix_kill\nauto_prepend_file="${fake}/fork.php"`,
  });
  const env = { PHP_INI_SCAN_DIR: delimiter + settings };
  expect(refusal(["."], files, { env })).toContain("PHP could not start another process");
});
