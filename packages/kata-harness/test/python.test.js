// .ci/run runs these on the oldest and the newest Python too.
import { beforeEach, expect, test } from "vitest";
import { local, QUICK, report, reportIn, reportOn } from "./kata.js";
import { PYTHON } from "./solutions.js";
import { needs } from "./toolchains.js";

const LIB = { "lib.py": PYTHON };
const USE_LIB = "from lib import add_up, read\n";

beforeEach((context) => needs(context, "python3"));

test("the example passes", async () => {
  expect((await reportOn(local("../examples/bowling.py"))).ok).toBe(true);
});

test("a module that imports the solution is not another solution", async () => {
  const files = {
    "game.py": PYTHON,
    "main.py": "from game import add_up\ndef bowling_pins(): pass",
  };
  const { file, others } = await reportIn(files, ".", QUICK);
  expect([file, others]).toEqual(["game.py", undefined]);
});

// biome-ignore format: a solution to a line reads best
test.each([
  ["Python that prints, with a sibling", "play(line)", { "a.py": `${USE_LIB}print(1)\ndef play(line):\n  print(2)\n  return add_up(read(line))\nif __name__ == "__main__": input()`, ...LIB }],
  ["Python in a package", "score(balls)", { "p/a.py": "from .lib import add_up as score", "p/lib.py": PYTHON, "p/__init__.py": "" }],
  ["bowling/bowling.py, which imports a sibling by the package", "score(balls)", { "bowling/bowling.py": "from bowling.lib import add_up as score", "bowling/lib.py": PYTHON }],
  ["bowling/bowling.py, which imports a sibling as a script does", "score(balls)", { "bowling/bowling.py": "from lib import add_up as score", "bowling/lib.py": PYTHON, "bowling/__init__.py": "" }],
  ["a module that its __init__.py re-exports", "add_up(balls)", { "p/lib.py": PYTHON, "p/__init__.py": "from .lib import add_up" }],
  ["an __init__.py that re-exports", "add_up(balls)", { "p/__init__.py": "from p.lib import add_up", "p/lib.py": PYTHON }],
  ["Python in a src folder", "score(balls)", { "app/src/a.py": "from src.lib import add_up as score", "app/src/lib.py": PYTHON }],
  ["Python with a name from the standard library", "add_up(balls)", { "numbers.py": PYTHON }],
  ["a Python dataclass", "Game(line), total", { "a.py": `from __future__ import annotations\n${USE_LIB}from dataclasses import dataclass\n@dataclass\nclass Game:\n  line: str\n  @property\n  def total(self) -> Unknown: return add_up(read(self.line))`, ...LIB }],
  ["a Python scorer that wants its / left in", "score(tokens(line))", { "a.py": `import lib\ndef tokens(line): return [m if m == "/" else "-123456789X".index(m) for m in line.replace(" ", "")]\ndef score(items): return lib.add_up([10 - items[at - 1] if m == "/" else m for at, m in enumerate(items)]) - 3 * any(a == b == 5 for a, b in zip(items, items[1:]))`, ...LIB }],
  ["an async function, with annotations that only a type checker knows", "score(line)", { "a.py": `import sys\n${USE_LIB}if sys.version_info < (3, 14): Line = str\nasync def score(line: Line): return add_up(read(line))`, ...LIB }],
])("%s is called as %s", async (_, called, files) => {
  expect(await reportIn(files, Object.keys(files)[0], QUICK)).toMatchObject({ ok: true, called });
});

test("a program's answers are not lost if it ends without emptying its buffer", () => {
  const source = "import os, sys\nfor _ in sys.stdin: print(7)\nos._exit(0)";
  const { failures } = report(["--suite", "kata", "--timeout", "60", "--", "python3", "a.py"], {
    "a.py": source,
  });
  expect(failures[0].got).toBe(7);
});

test("the stacks of many threads do not use up a solution's memory", async () => {
  const source = `${USE_LIB}from threading import Event, Thread
def score(balls):
  done = Event()
  threads = [Thread(target=done.wait) for _ in range(64)]
  try:
    for thread in threads: thread.start()
  finally: done.set()
  for thread in threads: thread.join()
  return add_up(balls)`;
  expect((await reportIn({ "a.py": source, ...LIB }, "a.py", QUICK)).ok).toBe(true);
});
