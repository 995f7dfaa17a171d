// Tests are known by what they hold, whatever their file is called.
import { describe, expect, test } from "vitest";
import { languageOf } from "../src/languages/languages.js";
import { readSource } from "../src/languages/source.js";
import { testsIn } from "../src/languages/tests.js";
import { QUICK, reportIn } from "./kata.js";
import { PYTHON } from "./solutions.js";
import { needs } from "./toolchains.js";

const found = (name, text) => testsIn(readSource(name, languageOf(name), text));

const SOLUTIONS = {
  py: 'class Game:\n  def roll(self): keep("signs")  # def test\n',
  rb: 'class Game\n  def roll\n    it.each do keep("signs") end\n  end\nend\n',
  js: 'class Game { roll() { describe("signs", keep); /x/.test("x", () => 0); } }\n',
  java: 'class Game { void roll() { keep(Game.class, "signs @Test"); } }\n',
  cs: 'class Game { void Roll() { keep("signs", pins[Factor]); } }\n',
  kt: 'class Game { fun roll() = keep(Game::class , "signs") }\n',
  php: '<?php class Game extends Lane { function roll() { keep("signs"); } }\n',
};

describe.each([
  ["py", "unittest", 'class Checks(unittest.TestCase):\n  def one(self): play("X X")'],
  ["py", "a class for pytest", 'class TestGame:\n  lane = 1\n\n  def test_it(self): play("X X")'],
  ["py", "a function", 'def test_it():\n  play("X X")'],
  ["py", "a table", '@pytest.mark.parametrize("a", [\n"X X",\n])\ndef test_it(a): play(a)'],
  ["py", "a fixture", '@pytest.fixture\ndef played(): return play("X X")'],
  ["py", "a bare assertion", 'assert play("X X") == 300'],
  ["rb", "Minitest", 'class Checks < Minitest::Test\n  def one\n    play("X X")\n  end\nend'],
  ["rb", "RSpec", 'RSpec.describe Game do\n  it "scores" do\n    play("X X")\n  end\nend'],
  ["js", "a block", 'describe("a", function () {\nit("b", () => {});\nplay("X X");\n});'],
  ["js", "one test", 'test("a", () => expect(play("X X")).toBe(300))'],
  ["js", "a table", 'it.each(["X X"])("%s", (line) => play(line));'],
  ["java", "JUnit", 'class Checks {\n  void many() { play("X X"); }\n  @Test void one() {}\n}'],
  ["java", "JUnit 3", 'class Checks extends TestCase { void testIt() { play("X X"); } }'],
  ["cs", "xUnit", 'class Checks\n{\n  [Fact] void One() => play("X X");\n}'],
  ["cs", "NUnit", 'class Checks { [TestCase("X X")] void One(string a) { play(a); } }'],
  ["kt", "kotlin.test", 'class Checks {\n  @Test fun `a game`() { play("X X") }\n}'],
  ["kt", "Kotest", 'class Checks : StringSpec({\n  "a game" { play("X X") }\n})'],
  ["php", "PHPUnit", 'class Checks extends \\PHPUnit\\TestCase { function a() { play("X X"); } }'],
])("in a .%s file, %s", (extension, _, tests) => {
  const solution = SOLUTIONS[extension];
  const whole = `${solution}${tests}\n${solution.replace("<?php ", "")}`;

  test.each([
    ["LF", whole],
    ["CRLF", whole.replaceAll("\n", "\r\n")],
  ])("is cut from between other code, with its strings (%s)", (_, file) => {
    const { text, code } = found(`a.${extension}`, file);
    expect(text).toContain('"X X"');
    expect(code).toContain("play(");
    expect(text + code).not.toMatch(/keep|signs/);
  });
});

test.each(Object.entries(SOLUTIONS))("a .%s solution alone has none", (extension, solution) => {
  expect(found(`a.${extension}`, solution)).toBeUndefined();
});

describe("in a Python project,", () => {
  const game = (methods) => `${PYTHON.replace(/def read[\s\S]*/, "")}
class Game:
  def __init__(self): self.balls = []
  def roll(self, pins): self.balls.append(pins)
  ${methods}
`;
  const TWO_READS = game(`def score(self): return add_up(self.balls)
  def total(self): return add_up([pins or 1 for pins in self.balls])`);
  const checks = (read) => `import unittest
class Checks(unittest.TestCase):
  def test_strikes(self):
    game = Game()
    for _ in range(12): game.roll(10)
    self.assertEqual(300, game.${read}())
`;
  const check = (context, files, path = ".") => {
    needs(context, "python3");
    return reportIn(files, path, QUICK);
  };
  const apart = `from bowling import Game\nraise OSError("run")\n${checks("total")}`;

  test.for([
    ["a file of any name", { "bowling.py": TWO_READS, "pruebas.py": apart }],
    ["the solution's own file", { "bowling.py": TWO_READS + checks("total") }],
  ])("tests in %s say which read is judged", async ([, files], context) => {
    for (const path of [".", "bowling.py"]) {
      const report = await check(context, files, path);
      expect(report).toMatchObject({ ok: false, called: expect.stringContaining("total()") });
      expect(report).not.toHaveProperty("unloaded");
    }
  });

  test("the tests in another solution's file say nothing of a file that is named", async (context) => {
    const files = { "game.py": TWO_READS, "other.py": TWO_READS + checks("total") };
    expect(await check(context, files, "game.py")).toMatchObject({ ok: true });
  });

  const PLAY = "game = Game(); [game.roll(pins) for _ in range(count)]";
  const HELPERS = [
    ["a class of them", checks("score")],
    [
      "a function that they call",
      `def many(count, pins): ${PLAY}; return game.score()\ndef test_it(): assert many(12, 10) == 300`,
    ],
    [
      "a class that they call",
      `class Robot:\n  def many(self, count, pins): ${PLAY}; return game.score()\ndef test_it(): assert Robot().many(12, 10) == 300`,
    ],
  ];

  test.for(HELPERS)("%s is not taken for the solution", async ([, tests], context) => {
    const right = game("def score(self): return add_up(self.balls)");
    const stub = game("def score(self): return 0").replace(/def add_up[\s\S]*(?=class)/, "");
    const called = "Game(), roll(pins) for each ball, score()";
    expect(await check(context, { "bowling.py": right + tests })).toMatchObject({
      ok: true,
      called,
    });
    expect(await check(context, { "bowling.py": stub + tests })).toMatchObject({
      ok: false,
      called,
    });
  });

  test("a helper of the tests that adds a bonus does not excuse code that has none", async (context) => {
    const file = `import unittest
class Lane:
  pins = 0
  def knock(self, pins): self.pins += pins
  def points(self): return self.pins
class Checks(unittest.TestCase):
  def with_spare(self, lane, bonus): lane.knock(5); lane.knock(5); return 10 + bonus
  def due(self, lane, bonus): self.total = self.with_spare(lane, bonus) + bonus
  def test_spare(self): lane = Lane(); self.due(lane, 3); assert lane.points() == self.total`;
    expect(await check(context, { "bowling.py": file })).toMatchObject({ next: "spare" });
  });

  test("a right function does not pass for the class that is tested beside it", async (context) => {
    const locked = game("def score(self, key): assert key == 'key'");
    await expect(check(context, { "bowling.py": locked + checks("score") })).rejects.toThrow(
      "The tests are of Game",
    );
  });

  test("a stub that is written among its tests is judged, if there is no other", async (context) => {
    const stub = `class TestBowling:
  def roll(self, pins): pass
  def score(self): return 0
  def test_strike(self): self.roll(10); assert self.score() == 10`;
    expect(await check(context, { "bowling.py": stub })).toMatchObject({ next: "open" });
  });

  describe("a scorer that lies among the tests", () => {
    const SUMS = game("def points(self): return self.balls[0] + sum(self.balls[1:])");
    const ORACLE = PYTHON.replace(/def read[\s\S]*/, "# Ten pins are a strike or a spare.");
    const TRAP = `raise OSError("run")\n${checks("points")}`;
    const IN_FOLDER = { "tests/game.py": SUMS, "tests/test_game.py": TRAP };

    test.for([
      ["in their file", "test_game.py", { "test_game.py": SUMS + checks("points") }],
      ["in their folder", "tests/game.py", IN_FOLDER],
      [
        "beside an empty class",
        "tests/game.py",
        { ...IN_FOLDER, "bowling.py": "class Pins: pass" },
      ],
      [
        "beside another kata",
        "tests/game.py",
        { ...IN_FOLDER, "fizz.py": "def fizz(): pass", "tests/test_fizz.py": "import fizz" },
      ],
    ])("is judged %s, if there is no other", async ([, file, files], context) => {
      const report = await check(context, files);
      expect(report).toMatchObject({ file, next: "spare" });
      expect(report).not.toHaveProperty("unloaded");
    });

    test("is judged as a stub, by the kata's name", async (context) => {
      const file = `def score(pins): return 0\ndef test_strike(): assert score([10] * 12) == 300`;
      expect(await check(context, { "test_bowling.py": file })).toMatchObject({ next: "open" });
    });

    test.for([
      ["is a function by another name", { "tests/expected.py": ORACLE }],
      ["has a solution in Go to check", { "tests/game.py": SUMS, "go.go": "// strike, spare" }],
      ["has a script to check", { "tests/game.py": SUMS, "run.py": "print(strike + spare)" }],
      ["has an empty file to check", { "tests/game.py": SUMS, "bowling.py": "" }],
    ])("is not loaded if it %s", async ([, files], context) => {
      const all = { ...files, "tests/test_game.py": `import bowling\n${TRAP}` };
      await expect(check(context, all)).rejects.toThrow(/There is no solution|defines nothing/);
    });
  });
});
