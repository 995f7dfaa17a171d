// What Ruby needs beyond the contract that every language meets. Its versions word their errors differently.
import { describe, expect, test } from "vitest";
import { okOrWhyNot, QUICK, reportIn } from "../test/kata.js";
import { GAMES, RUBY_SPEC, SUM_IN_RUBY, sheetIn } from "../test/solutions.js";
import { needs } from "../test/toolchains.js";

test("a Ruby file that asks for input as it is loaded is told where to put that", async (context) => {
  needs(context, "ruby");
  await expect(reportIn({ "a.rb": "line = gets.chomp" }, "a.rb")).rejects.toThrow(
    /asks for input as it is loaded.*__FILE__/,
  );
});

test("a Ruby gem's files may count on the constants of its own file", async (context) => {
  needs(context, "ruby");
  const files = {
    "lib/bowling.rb": "require 'bowling/scorer'\nmodule Bowling\n  PINS = 10\nend\n",
    "lib/bowling/scorer.rb": `module Bowling\n  def self.score(balls)\n    ${SUM_IN_RUBY.replaceAll("== 10", "== PINS")}\n  end\nend\n`,
  };
  expect(files["lib/bowling/scorer.rb"]).toContain("PINS");
  expect(await reportIn(files, ".", QUICK)).toMatchObject({ ok: true });

  const neighbours = {
    "ann.rb": "module Bowling\n  PINS = 10\nend\n",
    "ann/bowling.rb": files["lib/bowling/scorer.rb"],
  };
  await expect(reportIn(neighbours, "ann", QUICK)).rejects.toThrow("it was not judged");
});

test("Ruby that includes a module at the top level is not slowed by one for each game", async (context) => {
  needs(context, "ruby");
  const source = `module Sums\n  def add_up(balls)\n    ${SUM_IN_RUBY}\n  end\nend
include Sums
$balls = []
def roll(pins)\n  $balls << pins\nend
def score\n  Object.ancestors.size < 300 && add_up($balls)\nend\n`;
  expect(await reportIn({ "bowling.rb": source }, ".")).toMatchObject({ ok: true });
});

test("a Ruby error is told without the line of source that Ruby 3.1 draws under it", async (context) => {
  needs(context, "ruby");
  const { failures } = await reportIn(GAMES.Ruby("pins.floar if pins == 10"), ".", QUICK);
  expect(failures[0].got).toMatch(/^NoMethodError: undefined method .floar. for [\w :]*Integer$/);
});

test.for([
  ["a typo", "x = = 1", /unexpected '='|expected an expression after `=`/],
  ["a letter that is not UTF-8", 'x = "caf\xe9"', /invalid multibyte char[\w ()-]*/],
])(
  "Ruby with %s is told the cause and the line, with no drawing",
  async ([, mistake, cause], context) => {
    needs(context, "ruby");
    const source = GAMES.Ruby(mistake)["game.rb"];
    const line = source.split("\n").findIndex((each) => each.includes(mistake)) + 1;
    const files = { "game.rb": Buffer.from(source, "latin1") };
    await expect(reportIn(files, ".")).rejects.toThrow(
      new RegExp(`SyntaxError: (syntax error, )?(${cause.source}) \\(game.rb:${line}\\)$`),
    );
  },
);

test.for(["def self.of(pins:); end", "def self.of(\n  pins:,\n  lane:\n); end", "->(pins:) {}"])(
  "a stray bracket is not put down to Ruby's version for the parameters of %j",
  async (declaration, context) => {
    needs(context, "ruby");
    const files = GAMES.Ruby(`${declaration}\nx = (1))`);
    await expect(reportIn(files, ".")).rejects.toThrow(/SyntaxError: .* \(game\.rb:\d+\)$/);
  },
);

describe.each([
  [
    "Forwardable",
    `require "forwardable"
    class Game
      extend Forwardable
      def_delegators :@sheet, :roll, :score
      def initialize; @sheet = Sheet.new; end
    end`,
  ],
  [
    "SingleForwardable",
    `require "forwardable"
    module Game
      extend SingleForwardable
      def_delegator :Sheet, :new
    end`,
    "Game.new(), roll(pins) for each ball, score()",
  ],
  [
    "a Delegator",
    `require "delegate"
    class Game < SimpleDelegator
      def initialize; super(Sheet.new); end
    end`,
  ],
])("a tested Ruby game that passes its calls on with %s", (_, game, called) => {
  test.for([
    ["passes if its sheet is right", "", true],
    ["fails if its sheet is wrong", "pins = [pins, 9].min", false],
  ])("%s", async ([, extra, ok], context) => {
    needs(context, "ruby");
    const files = {
      "game.rb": sheetIn("Ruby", extra) + game,
      "spec/game_spec.rb": RUBY_SPEC,
    };
    expect(await reportIn(files, ".", QUICK)).toMatchObject({
      ok,
      called: called ?? "Game.new, roll(pins) for each ball, score()",
    });
  });
});

test("a Ruby game that is a struct is not shown with the driver's own parameter", async (context) => {
  needs(context, "ruby");
  const source = `class Game < Struct.new(:balls)\n  def score\n    ${SUM_IN_RUBY}\n  end\nend\n`;
  expect(await reportIn({ "game.rb": source }, ".", QUICK)).toMatchObject({
    ok: true,
    called: "Game.new(game), score()",
  });
});

describe("a Ruby struct", () => {
  const TAKES_KEYWORDS = "Struct.new(:pins, :members, keyword_init: true)";

  test.for([
    ["is declared to take keywords", TAKES_KEYWORDS],
    ["takes keywords itself", "Struct.new(:pins) { def initialize(pins:); super(pins); end }"],
    ["keeps a hash of other names", "Struct.new(:facts)", "{ pins: pins }"],
    ["has methods that must not be called", `${TAKES_KEYWORDS} { def to_h; raise; end }`],
  ])("does not excuse a nil if it %s", async ([, struct, given = "pins: pins"], context) => {
    needs(context, "ruby");
    const extra = `(@ball ||= ${struct}).new(${given})\nballs[99] + 1 if pins == 7`;
    const { failures } = await reportIn(GAMES.Ruby(extra), ".", QUICK);
    expect(failures[0].got).toMatch(/^NoMethodError: undefined method .\+. for nil(:NilClass)?$/);
  });

  test.for([
    ["is made from keywords and never read", "Struct.new(:pins).new(pins: pins)"],
    ["is given an empty hash", "pins += Struct.new(:facts).new({}).facts.size"],
  ])("passes if it %s", async ([, extra], context) => {
    needs(context, "ruby");
    expect(await reportIn(GAMES.Ruby(extra), ".", QUICK)).toMatchObject({ ok: true });
  });

  test("does not excuse another learner's nil", async (context) => {
    needs(context, "ruby");
    const struct = "Struct.new(:pins).new(pins: 10)\n";
    const files = {
      "ann/game.rb": struct + GAMES.Ruby()["game.rb"],
      "bob/game.rb": GAMES.Ruby("balls[99] + 1 if pins == 7")["game.rb"],
    };
    await expect(reportIn(files, ".", QUICK)).rejects.toThrow(/ann +# passes\n.*bob +# fails/);
  });
});

describe("beside a draft, a class that specs call by an alias from its own file", () => {
  const [RIGHT, WRONG] = [GAMES.Ruby(), GAMES.Ruby("pins = [pins, 9].min")].map(
    (files) => files["game.rb"],
  );
  const check = (game, draft) => {
    const files = {
      "lib/game.rb": `${game}Bowling = Game\n`,
      "lib/draft.rb": draft.replace("Game", "Draft"),
      "spec/a_spec.rb": `require_relative "../lib/game"
        describe("a game") { game = Bowling.new; game.roll(10); expect(game.score).to eq 300 }`,
    };
    return reportIn(files, ".", QUICK);
  };

  test.for([
    ["passes, though the draft is wrong", RIGHT, WRONG, true],
    ["fails, though the draft is right", WRONG, RIGHT, false],
  ])("%s", async ([, game, draft, ok], context) => {
    needs(context, "ruby");
    expect(await check(game, draft)).toMatchObject({ ok, file: "lib/game.rb" });
  });
});

describe("a hash in the place of keywords", () => {
  const BALL = "class Ball\n  def initialize(pins: 0); end\nend\n";
  const project = (version, extra, ball = BALL) => ({
    "game.rb": GAMES.Ruby(extra)["game.rb"] + ball,
    ".ruby-version": version,
  });

  test.for(["2.6.3", "2.7.1"])(
    "is not failed in a project for Ruby %s",
    async (version, context) => {
      needs(context, "ruby");
      expect(await okOrWhyNot(project(version, "Ball.new({ pins: pins })"))).toBeOneOf([
        true,
        expect.stringMatching(/not judged\. \S+ asks for 2\.[67], /),
      ]);
    },
  );

  test.for([
    ["in a project for Ruby 3", "3.0.0", BALL],
    ["in code with no keywords", "2.6.3", BALL.replace("pins: 0", "")],
  ])("does not excuse an argument too many %s", async ([, version, ball], context) => {
    needs(context, "ruby");
    const files = project(version, "Ball.new(pins)", ball);
    expect(await reportIn(files, ".", QUICK)).toMatchObject({ ok: false });
  });
});
