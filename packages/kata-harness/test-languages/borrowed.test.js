// A game that answers to names which it lacks, by passing them on to something that it holds.
import { describe, expect, test } from "vitest";
import { QUICK, reportIn } from "../test/kata.js";
import { GAMES, RUBY_SPEC, sheetIn } from "../test/solutions.js";
import { needs } from "../test/toolchains.js";

const METHOD_MISSING = `class Game
  def initialize; @sheet = Sheet.new; end
  ruby2_keywords def method_missing(name, *args); @sheet.send(name, *args); end
end\n`;

describe.each([
  {
    means: "method_missing",
    program: "ruby",
    mistake: "pins = [pins, 9].min",
    files: (extra) => ({
      "game.rb": sheetIn("Ruby", extra) + METHOD_MISSING,
      "spec/game_spec.rb": RUBY_SPEC,
    }),
  },
  {
    means: "__getattr__",
    program: "python3",
    mistake: "pins = min(pins, 9)",
    files: (extra) => ({
      "game.py": `${sheetIn("Python", extra).replace("  def score", "  @property\n  def score")}
class Game:
  def __init__(self): self._sheet = Sheet()
  def __getattr__(self, name): return getattr(self._sheet, name)`,
      "test_game.py": `from game import Game
def test_perfect(): game = Game(); game.roll(10); assert game.score == 300`,
    }),
  },
  {
    means: "__call",
    program: "php",
    mistake: "$pins = min($pins, 9);",
    files: (extra) => ({
      "Game.php": `${sheetIn("PHP", extra)}
        class Game {
          private $sheet;
          public function __construct() { $this->sheet = new Sheet(); }
          public function __call($name, $args) { return $this->sheet->$name(...$args); }
        }`,
      "tests/GameTest.php": `<?php class GameTest extends TestCase {
        function testPerfect() { $game = new Game(); $game->roll(10); $this->assertSame(300, $game->score()); }
      }`,
    }),
  },
  {
    means: "a Proxy",
    mistake: "pins = Math.min(pins, 9)",
    files: (extra) => ({
      "game.js": `${sheetIn("JavaScript", extra)}
        export class Game {
          sheet = new Sheet();
          constructor() { return new Proxy(this, { get: (game, name) => game[name] ?? game.sheet[name] }); }
        }`,
      "game.test.js": `import { Game } from "./game.js";
        test("perfect", () => { const game = new Game(); game.roll(10); expect(game.score()).toBe(300); });`,
    }),
  },
])("a tested game that passes its calls on with $means", ({ program, mistake, files }) => {
  test.for([
    ["passes if its sheet is right", undefined],
    ["fails if its sheet is wrong", mistake],
  ])("%s", async ([, extra], context) => {
    if (program) needs(context, program);
    expect(await reportIn(files(extra), ".", QUICK)).toMatchObject({
      ok: extra === undefined,
      called: expect.stringMatching(/Game\b.*roll\(pins\) for each ball, score/),
    });
  });
});

test("a right sheet does not pass for a game that spoils its balls on the way", async (context) => {
  needs(context, "ruby");
  const spoils = "class Game\n  def roll(pins); @sheet.roll([pins, 9].min); end\nend\n";
  const files = {
    "game.rb": sheetIn("Ruby") + METHOD_MISSING + spoils,
    "spec/game_spec.rb": RUBY_SPEC.replace("300", "10"),
  };
  expect(await reportIn(files, ".", QUICK)).toMatchObject({ ok: false });
});

test("a game with no tests, and no methods of its own, fails if its sheet only adds", async (context) => {
  needs(context, "ruby");
  const adds = "class Sheet\n  def score; balls.sum; end\nend\n";
  const files = { "game.rb": sheetIn("Ruby") + adds + METHOD_MISSING };
  expect(await reportIn(files, ".", QUICK)).toMatchObject({ ok: false, next: "spare" });
});

test.for([
  ["a name that every object has in private", "throw(pins)", "throw(10)"],
  ["a keyword", "roll(pins:)", "roll(pins: 10)"],
])("a Ruby game passes on %s", async ([, declared, called], context) => {
  needs(context, "ruby");
  const files = {
    "game.rb": sheetIn("Ruby").replace("roll(pins)", declared) + METHOD_MISSING,
    "spec/game_spec.rb": RUBY_SPEC.replace("roll(10)", called),
  };
  expect(await reportIn(files, ".", QUICK)).toMatchObject({
    ok: true,
    called: expect.stringMatching(/^Game\.new, /),
  });
});

test("a game and a sheet that pass calls on to each other are still listed", async (context) => {
  needs(context, "ruby");
  const back = `class Sheet
    def initialize(game = nil); @game = game; end
    def method_missing(name, *args); @game.send(name, *args); end
  end\n`;
  const files = {
    "game.rb": sheetIn("Ruby") + back + METHOD_MISSING.replace("Sheet.new", "Sheet.new(self)"),
    "spec/game_spec.rb": RUBY_SPEC,
  };
  expect(await reportIn(files, ".", QUICK)).toMatchObject({
    ok: true,
    called: "Game.new, roll(pins) for each ball, score()",
  });
});

test.for([
  ["no tests", {}],
  [
    "tests of the frame too",
    {
      "spec/game_spec.rb": `require_relative "../game"
        describe("a game") { game = Game.new; game.bowl({ down: 10 }); expect(game.total).to eq 300 }
        describe("a frame") { frame = Frame.new; frame.roll(3); expect(frame.score).to eq 3 }`,
    },
  ],
])(
  "a game is not failed for the score of its latest frame, with %s",
  async ([, tests], context) => {
    needs(context, "ruby");
    const source = `class Frame
    def initialize; @pins = []; end
    def roll(pins); @pins << pins; end
    def score; @pins.sum; end
  end
  ${GAMES.Ruby("pins = pins.fetch(:down); @frame.roll(pins)")["game.rb"].replace("def roll", "def bowl").replace("def score", "def total")}
  class Game
    def initialize; @frame = Frame.new; end
    def method_missing(name, *args); @frame.send(name, *args); end
  end`;
    await expect(reportIn({ "game.rb": source, ...tests }, ".", QUICK)).rejects.toThrow(
      /not judged/,
    );
  },
);
