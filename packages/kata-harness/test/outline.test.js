import { expect, test } from "vitest";
import { languageOf } from "../src/languages/languages.js";
import { readReplyLine } from "../src/languages/protocol.js";
import { readSource } from "../src/languages/source.js";

const lines = (...all) => all.join("\n");

/** In each, a Game's roll uses keep, its score uses nothing, and total stands outside it. */
const FILES = {
  "a.py": lines(
    "class Game:",
    "    def roll(self, pins):  # score",
    "        keep(pins)",
    "    def score(self):",
    '        return "keep"',
    "def total(): pass",
  ),
  "a.rb": lines(
    "class Game",
    "  def roll pins # score",
    "    keep pins",
    "  end",
    "  def score",
    "    'keep'",
    "  end",
    "end",
    "def total; end",
  ),
  "a.js": lines(
    "function Game() {}",
    "Game.prototype.roll = function (pins) { if (pins) { keep(pins) } } // score",
    "Game.prototype.score = () => `keep`",
    "const total = () => 0, other = (pins) => keep(pins)",
  ),
  "a.ts": lines(
    "export class Game {",
    "  roll(pins: number): void { keep(pins) } // score",
    '  get score(): string { return "keep" }',
    "}",
    "export function total(): number { return 0 }",
  ),
  "A.java": lines(
    "class Game implements Lane, Card {",
    "  void roll(int pins) throws Foul, Fault { if (pins > 0) { keep(pins); } } // score",
    '  String score() { return "keep"; }',
    "}",
    "class total {}",
  ),
  "A.cs": lines(
    "class Game",
    "{",
    "  public void roll(int pins) => keep(pins); // score",
    "  public string score()",
    "  {",
    '    return "keep";',
    "  }",
    "}",
    "class total {}",
  ),
  "A.kt": lines(
    "class Game {",
    "  fun roll(pins: Int) { // score",
    "    keep(pins)",
    "  }",
    '  fun score() = "keep"',
    "}",
    "fun total() = 0",
  ),
};

/** The same, where indentation is no guide, or a bracket is not what it seems. */
const LAYOUTS = {
  "flush-left.kt": FILES["A.kt"].replace(/^ +/gm, ""),
  "one-line.kt":
    "class Game { fun roll(pins: Int) { keep(pins) } fun score() = 0 }; fun total() = 0",
  "expressions.kt": lines(
    "class Game",
    "@Inject constructor() {",
    "fun roll(pins: Int) =",
    "if (pins < 0) { fail() }",
    "else keep(pins)",
    "    @Pure private fun score() = 0; val kept = keep(0)",
    "}",
    "fun total() = 0",
  ),
  "property.kt": FILES["A.kt"].replace("fun score()", "val score: String\n    get()"),
  "flush-left.rb": FILES["a.rb"].replace(/^ +/gm, ""),
  "one-line.rb": "class Game; def roll(pins); keep pins end; def score; end; end; def total; end",
  "endless.rb": lines(
    "class Game",
    "  def roll(pins) = [pins]",
    "    .each do |each|",
    "      keep each",
    "    end",
    "  def score = 0",
    "  keep 0",
    "end",
    "def total = 0",
  ),
  "keywords.rb": lines(
    "class Game",
    "  def roll(pins)",
    "    return if pins.class == @end",
    "    while pins > 10 do pins -= 1 end",
    "    kind = if pins == 10 then :end else { do: 1 } end",
    "    puts <<~TEXT unless kind",
    "end",
    "    TEXT",
    "  rescue",
    "    keep pins",
    "  end",
    "  def score",
    "  end",
    "end",
    "def total; end",
  ),
  "patterns.js": lines(
    "class Game {",
    "  roll(pins) { if (/\\//.test(pins / 2) || /['}]/.test(pins)) { pins /= 2 }",
    "    keep(pins / 2) }",
    "  score() { return 0 }",
    "}",
    "function total() {}",
  ),
  "bracketed.js": lines(
    "class Game {",
    "  roll = ((pins) => { keep(pins) });",
    "  score() { return 0 }",
    "}",
    "const total = () => 0;",
  ),
  "types.ts": lines(
    "class Game {",
    "  roll(pins = Number(0)): { left: number }[] { return keep(pins) }",
    "  score = (): { sum: number } => ({ sum: 0 })",
    "}",
    "function total() {}",
  ),
  "property.cs": FILES["A.cs"].replace("score()\n  {", "score { get {").replace('";', '"; }'),
  "old-mac.py": FILES["a.py"].replaceAll("\n", "\r"),
  "brackets.py": lines(
    "class Game:",
    "    def roll(self, pins):",
    "        marks = [",
    "1, 2,",
    "]",
    "        keep(pins)",
    "    def score(self): pass",
    "def total(): pass",
  ),
};

/** The same, with a bracket or an end too few or too many. */
const TYPOS = {
  "open.py": FILES["a.py"].replace("keep(pins)", "keep(pins"),
  "open.rb": FILES["a.rb"].replace("keep pins\n  end", "keep pins"),
  "shut.rb": FILES["a.rb"].replace("keep pins", "keep pins\n    end"),
  "open.ts": FILES["a.ts"].replace("keep(pins) }", "keep(pins)"),
  "shut.java": FILES["A.java"].replace("keep(pins);", "keep(pins); }"),
  "open.cs": FILES["A.cs"].replace("keep(pins)", "keep(pins"),
  "open.kt": FILES["A.kt"].replace("keep(pins)\n  }", "keep(pins)"),
};

const SOURCES = Object.entries({ ...FILES, ...LAYOUTS, ...TYPOS });

test.each(SOURCES)("the definitions of %s are found, each with its own code", (file, text) => {
  const { definitions } = readSource(file, languageOf(file), text);
  const found = ["roll", "score", "total"].map((wanted) => {
    const { owner, hasParameters, body } = definitions.find(({ name }) => name === wanted);
    return [owner, hasParameters, /keep/.test(body), /score/.test(body)];
  });
  expect(found).toEqual([
    ["Game", true, true, false],
    ["Game", false, false, false],
    [undefined, false, false, false],
  ]);
});

// biome-ignore-start lint/suspicious/noTemplateCurlyInString: these are other programs' templates
test.each([
  ["a.py", `print(f"Final {game.total():>3}", "{score}", rf'{pins}')`],
  ["a.js", "log(`Final ${game.total()} {score} ${pins}`)"],
  ["a.rb", 'puts "Final #{game.total.join(", ", pins)} {score}"'],
  ["a.rb", "puts <<~TEXT # score\r\n  #{game.total} Final\r\n  {score} #{pins}\r\nTEXT\r\n"],
  ["a.php", "<?php echo <<<TEXT\n  Final {$game->total()}\n  {score} $pins\n  TEXT;"],
  ["a.php", '<?php echo "Final {$game->total()} {score} $pins";'],
  ["A.kt", 'println("Final ${game.total(", ", 1)} {score} $pins")'],
  ["A.cs", 'Write($"Final {game.total(", ", pins)}", "{score}");'],
  ["A.cs", 'Write($@"Final //{game.total}", "{score}", $"""{pins}""");'],
])("in %s, the names that %s interpolates are code, and its words are not", (name, text) => {
  const { code } = readSource(name, languageOf(name), text);
  expect(code.match(/Final|game|total|score|pins/g)).toEqual(["game", "total", "pins"]);
});
// biome-ignore-end lint/suspicious/noTemplateCurlyInString: these are other programs' templates

test.each([
  ["def score\n  0\nend", true],
  ["def self.score(balls); raise NotImplementedError; end", true],
  ["def score balls\nend", true],
  ["def score = nil", true],
  ["def score; balls.sum; end", false],
  ["def score(balls) = balls.sum", false],
])("whether Ruby's %j is a stub: %s", (text, isStub) => {
  const ruby = languageOf("a.rb");
  const [{ body }] = readSource("a.rb", ruby, text).definitions;
  expect(ruby.grammar.stub.test(body)).toBe(isStub);
});

test.each(["numbr\t7", "number\tseven", "member\tmethod\ta\ta\tpublic\t?\t0\tfixed"])(
  "the reply %j is our driver's fault, and no answer",
  (line) => expect(() => readReplyLine(line)).toThrow("a fault in tenpin-kata"),
);

test.each([
  ["a.ts", "function score(rolls: number[]): number {}", "[int]"],
  ["a.ts", "const score = (frames: readonly number[][]) => 0", "[[int]]"],
  ["a.ts", "function score(frames: Array<string>) {}", "[text]"],
  ["a.ts", "function score(line: string, extra: number[]) {}", undefined],
  ["a.py", "def score(self, rolls: typing.List[int]) -> int: pass", "[int]"],
  ["a.py", "def score(frames: list[tuple[int, int]]): pass", "[[int]]"],
  ["a.py", "def score(rolls): pass", undefined],
])("in %s, %s is annotated to take %s", (name, text, type) => {
  const { definitions } = readSource(name, languageOf(name), text);
  expect(definitions.map(({ annotation }) => annotation)).toEqual([type]);
});
