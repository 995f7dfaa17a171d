import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { score } from "@tenpin/core";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { BY_BALLS, PYTHON, SUM_BALLS, withMistake } from "./solutions.js";

const local = (path) => fileURLToPath(new URL(path, import.meta.url));
const BIN = local("../dist/main.js");
const NODE = process.execPath;
// Colour libraries turn themselves on in CI, but a pipe must get no colour there either.
const env = { ...process.env, CI: "true", NO_COLOR: "" };

// A newcomer may have only Node. CI installs these, so nothing is skipped there.
const NEEDS = { python3: /python|\.py|junit/i, ps: /Ctrl-C/ };
const missing = Object.keys(NEEDS).filter((program) => spawnSync(program, ["-V"]).error);
beforeEach(({ task, skip }) => skip(missing.some((program) => NEEDS[program].test(task.name))));

function folder(files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "kata-"));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
  return cwd;
}
const kata = (args, files) =>
  spawnSync(NODE, [BIN, ...args], { cwd: folder(files), encoding: "utf8", env });
function report(args, files) {
  const { stdout, stderr, status } = kata(["--reporter", "json", ...args], files);
  expect(stderr).toBe("");
  return { status, ...JSON.parse(stdout) };
}

/** A solution that does something else on meeting a miss and a spare. */
const onMissSpare = (action) =>
  withMistake(BY_BALLS, "{\n", `{ if (line.includes("-/")) { ${action} }\n`);
const hidden = (source) => `const count = ${source};\n`;
const AWK = `{
  gsub(/ /, ""); total = 0; at = 1
  for (i = 1; i <= length($0); i++) {
    mark = substr($0, i, 1)
    ball[i] = mark == "/" ? 10 - ball[i - 1] : index("123456789X", mark)
  }
  for (frame = 1; frame <= 10; frame++) {
    two = ball[at] + ball[at + 1]
    total += two + (ball[at] == 10 || two == 10 ? ball[at + 2] : 0)
    at += ball[at] == 10 ? 1 : 2
  }
  print total
}`;
const eager = (source) => `${source}
require("readline").createInterface({ input: process.stdin }).on("line", (line) => console.log(score(line)));`;
const atTheEnd = (source) => `${source}
const lines = require("fs").readFileSync(0, "utf8").split("\\n").filter(Boolean);
console.log(lines.map((line) => score(line)).join("\\n"));`;

describe("with no solution", () => {
  test("it lists the 14 examples against the core", () => {
    const { stdout, status } = kata([]);
    expect(stdout).toMatch(/^✓ the Dutch 200 +X 5\/ X 5\/ X 5\/ X 5\/ X 5\/ X +200$/m);
    expect([stdout.match(/✓/g).length, stdout.includes("rules"), status]).toEqual([15, false, 0]);
  });

  test("--list prints whole games with their totals", () => {
    const rows = kata(["--list", "--spelling", "pins"]).stdout.trim().split("\n").map(JSON.parse);
    expect(rows.length).toBeGreaterThan(964);
    expect(rows.filter(({ input, expected }) => score(input) !== expected)).toEqual([]);
  });
});

describe("a correct solution passes as", () => {
  const ROLLS = `balls = []; roll(pins) { this.balls.push(pins) } score() { const { balls } = this; ${SUM_BALLS} }`;
  const FROM_LIB = { "lib.py": PYTHON };
  const USE_LIB = "from lib import add_up, read\n";
  // biome-ignore format: a solution to a line reads best
  test.each([
    ["a named export", { "a.mjs": `export ${BY_BALLS}\nexport const helper = (x) => x;` }],
    ["a default export", { "a.js": `${hidden(BY_BALLS)}export default count; export const other = (x) => x;` }],
    ["the only export", { "a.cjs": `${hidden(BY_BALLS)}module.exports = { count };` }],
    ["module.exports itself", { "a.js": `module.exports = ${BY_BALLS}` }],
    ["compiled CommonJS", { "a.js": `exports.__esModule = true; exports.default = ${BY_BALLS}` }],
    ["an async function that prints", { "a.mjs": `${hidden(BY_BALLS)}console.log(1); setInterval(() => {}, 9); export async function total(line) { console.log("7"); console.error(8); return count(line) }` }],
    ["TypeScript with imports", { "a.ts": 'import { score as s } from "./lib/b"; enum E { A } export const scoreGame = (line: string): number => s(line) + E.A;', "lib/b.ts": `export ${BY_BALLS}` }],
    ["a static method", { "a.mjs": `${hidden(BY_BALLS)}export class Bowling { static score(line) { return count(line) } }` }],
    ["a class with the line in its method", { "a.mjs": `${hidden(BY_BALLS)}export class Frame { score(next) {} } export class Game { sum = 0; score(line) { return this.sum += count(line) } }` }],
    ["a class with the line in its constructor", { "a.mjs": `${hidden(BY_BALLS)}export default class { constructor(line = "") { this.line = line } get score() { return count(this.line) } }` }],
    ["a class that takes rolls", { "a.cjs": `module.exports = class Game { ${ROLLS} }` }, "rolls"],
    ["an exported instance", { "a.cjs": `module.exports = new (class Game { ${ROLLS} })()` }, "rolls"],
    ["Python that prints, with a sibling", { "a.py": `${USE_LIB}print(1)\ndef play(line):\n  print(2)\n  return add_up(read(line))\nif __name__ == "__main__": input()`, ...FROM_LIB }],
    ["Python in a package", { "p/a.py": "from .lib import add_up as score", "p/lib.py": PYTHON, "p/__init__.py": "" }, "pins"],
    ["a Python dataclass", { "a.py": `${USE_LIB}from dataclasses import dataclass\n@dataclass\nclass Game:\n  line: str\n  @property\n  def total(self): return add_up(read(self.line))`, ...FROM_LIB }],
    ["a Python class that takes rolls", { "a.py": `${USE_LIB}class Game:\n  def __init__(self): self.balls = []\n  def roll(self, pins): self.balls.append(pins)\n  def score(self): return add_up(self.balls)`, ...FROM_LIB }, "rolls"],
  ])("%s", (_, files, spelling = "kata") => {
    expect(report([Object.keys(files)[0]], files)).toMatchObject({ status: 0, ok: true, spelling });
  });

  test.each([
    ["a program that answers line by line", [NODE, "a.cjs"], eager(BY_BALLS), "kata"],
    ["a program that answers at the end", [NODE, "a.cjs"], atTheEnd(BY_BALLS), "kata"],
    [
      "a program with a banner",
      [NODE, "a.cjs"],
      `console.log("Bowling 2"); ${eager(BY_BALLS)}`,
      "kata",
    ],
    [
      "a program that reads pins",
      [NODE, "a.cjs"],
      eager(
        `function score(line) { const balls = JSON.parse("[" + line.split(" ") + "]"); ${SUM_BALLS} }`,
      ),
      "pins",
    ],
    [
      "a command for each game",
      ["sh", "-c", 'echo "10 frames:"; echo "$0" | awk -f a.cjs', "{}"],
      AWK,
      "kata",
    ],
  ])("%s", (_, argv, source, spelling) => {
    expect(report(["--", ...argv], { "a.cjs": source })).toMatchObject({
      status: 0,
      ok: true,
      spelling,
    });
  });

  test("the Python example", () => {
    expect(report([local("../examples/bowling.py")]).suites).toEqual([
      { name: "kata", passed: 14, failed: 0 },
      { name: "rules", passed: 964, failed: 0 },
    ]);
  });

  test.each(["second", "Game.second"])("the function that --function %s names", (name) => {
    const source = `${hidden(BY_BALLS)}export const first = (x) => 0; export const Game = { second: count };`;
    expect(report(["a.mjs", "--function", name], { "a.mjs": source }).ok).toBe(true);
  });
});

describe("a solution that misbehaves", () => {
  const file = (source) => [["a.mjs"], { "a.mjs": `export ${source}` }];
  const program = (source) => [["--", NODE, "a.cjs"], { "a.cjs": source }];
  const rarely = (action) => onMissSpare(action).replace('"-/"', '"X -/ X X X"');

  test.each([
    ["a file", file(rarely("process.exit(3)"))],
    ["a program", program(eager(rarely("process.exit(3)")))],
    ["a buffering program", program(atTheEnd(rarely("process.exit(3)")))],
  ])("after %s crashes, the run goes on from the next game", (_, [args, files]) => {
    const crashing = kata(["--list", "--suite", "rules"]).stdout.match(/^.*X -\/ X X X/gm).length;
    const { suites, failures, status } = report(args, files);
    expect([suites[1], status]).toEqual([
      { name: "rules", passed: 964 - crashing, failed: crashing },
      1,
    ]);
    expect(failures[0].got).toContain("exit code 3");
  });

  test.each([
    ["an endless loop in a file", file(onMissSpare("for (;;);")), /timed out/],
    ["an endless loop in a program", program(eager(onMissSpare("for (;;);"))), /timed out/],
    [
      "endless output",
      program(eager(onMissSpare('for (;;) require("fs").writeSync(1, "x".repeat(9999));'))),
      /endless output|timed out/,
    ],
  ])("%s is stopped, and shrunk", (_, [args, files], got) => {
    const { suites, failures } = report(["--timeout", "2", ...args], files);
    expect(suites[1]).toMatchObject({ failed: 3, skipped: expect.any(Number) });
    expect(failures).toMatchObject([
      { input: "-/ -- -- -- -- -- -- -- -- --", got: expect.stringMatching(got) },
    ]);
  });

  test("a program that never answers is not asked to the end", () => {
    const { suites, failures } = report(["--suite", "rules", "--", "true"]);
    expect([suites[0].passed, suites[0].skipped > 900, failures[0].got]).toEqual([
      0,
      true,
      "no output",
    ]);
  });

  test("a time-out is not a refusal, and an exit is", () => {
    const onShort = (action) =>
      `export ${BY_BALLS.replace("{\n", `{ if (line === "12") { ${action} }\n`)}`;
    const first = (action) =>
      report(["a.mjs", "--suite", "validation", "--timeout", "1"], { "a.mjs": onShort(action) })
        .failures[0];
    expect(first("for (;;);")).toMatchObject({
      input: "12",
      got: expect.stringContaining("timed out"),
    });
    expect(first("process.exit(1)").input).not.toBe("12");
  });

  test("Python's None and exceptions are shown", () => {
    const got = (body) => report(["a.py"], { "a.py": `def score(line): ${body}` }).failures[0].got;
    expect([got("pass"), got("return [][0]")]).toEqual([
      "None",
      "IndexError: list index out of range",
    ]);
  });

  test("state that is left by a tenth-frame strike is named", () => {
    const source = `let extra = 0; ${hidden(BY_BALLS)}
      export function score(line) { const total = count(line) + extra; extra = +/X 1.$/.test(line); return total }`;
    expect(report(["a.mjs"], { "a.mjs": source }).failures).toMatchObject([
      { rule: expect.stringMatching(/^State/) },
    ]);
  });

  test.each(["pretty", "json", "junit"])("its output stays text in %s", (reporter) => {
    const [args, files] = file(onMissSpare('throw new Error("\\x1b[2J<b>&\\x9b\\0")'));
    const { stdout } = kata([...args, "--reporter", reporter], files);
    expect(stdout).toContain("\\u001b[2J");
    expect(stdout).not.toMatch(/[^\P{Cc}\n]/u);
    if (reporter !== "junit") return;
    const count =
      "import sys, xml.dom.minidom as x; print(len(x.parse(sys.stdin).getElementsByTagName('testcase')))";
    expect(String(spawnSync("python3", ["-c", count], { input: stdout }).stdout)).toBe("978\n");
  });

  test("Ctrl-C leaves no process behind", async () => {
    const cwd = folder({ pids: "" });
    const argv = [
      BIN,
      "--timeout",
      "60",
      "--",
      "sh",
      "-c",
      "sleep 60 & echo $$ $! >> pids; wait",
      "{}",
    ];
    const harness = spawn(NODE, argv, { cwd });
    const pids = () => readFileSync(join(cwd, "pids"), "utf8").match(/\d+/g) ?? [];
    const alive = () =>
      String(spawnSync("ps", ["-o", "stat=", "-p", pids().join()]).stdout).match(/^ *[^Z\s]/gm);
    await vi.waitFor(() => expect(alive()?.length).toBeGreaterThan(1), 10_000);
    harness.kill("SIGINT");
    expect(await once(harness, "exit")).toEqual([130, null]);
    await vi.waitFor(() => expect(alive()).toBeNull(), 10_000);
  });
});

test.each([
  [["a.py"], {}, /no such file/],
  [["a.py"], { "a.py": "def score(:" }, /SyntaxError.*line 1/],
  [["a.py"], { "a.py": "import nowhere" }, /No module named 'nowhere'/],
  [["a.js"], { "a.js": "export function score( {" }, /SyntaxError.*a\.js:1/],
  [["a.ts"], { "a.ts": "export const x: = 1" }, /SyntaxError.*a\.ts:1/],
  [["a.mjs"], { "a.mjs": "process.exit(0)" }, /exited without an answer/],
  [["a.mjs"], { "a.mjs": "function score(line) {}" }, /exports no function/],
  [["a.mjs"], { "a.mjs": "export const a = (x) => 0, b = (x) => 0" }, /--function: a, b/],
  [
    ["a.mjs", "--function", "c"],
    { "a.mjs": "export const a = (x) => 0" },
    /has no c.*--function: a/,
  ],
  [
    ["a.mjs", "--spelling", "rolls"],
    { "a.mjs": "export const a = (x) => 0" },
    /cannot be given games as/,
  ],
  [["A.java"], { "A.java": "" }, /tenpin-kata -- PROGRAM/],
  [["--", "no-such-interpreter", "{}"], {}, /no-such-interpreter: it was not found/],
  [["--", "sh", "missing.sh"], {}, /cannot run.*missing\.sh/],
  [["--suite", "rules"], {}, /name a solution/],
  [["--timeout", "soon"], {}, /number of seconds/],
])("%j with %j is exit 2, with the cause", (args, files, cause) => {
  expect(kata(args, files)).toMatchObject({
    stdout: "",
    stderr: expect.stringMatching(cause),
    status: 2,
  });
});
