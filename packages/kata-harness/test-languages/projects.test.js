// What some languages need beyond the contract that every language meets.
import { readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { csc } from "../src/languages/csharp/csc.js";
import { javac } from "../src/languages/java/jdk.js";
import { findLibraries } from "../src/languages/kotlin/kotlinc.js";
import { folder, local, QUICK, report, reportIn } from "../test/kata.js";
import { GAMES, SUM_IN_KOTLIN, SUM_IN_PHP, SUM_IN_RUBY, sumIn } from "../test/solutions.js";
import { needs, toolchainOf } from "../test/toolchains.js";

function driverOf(language) {
  const driver = local(`../src/languages/${language}/driver/`);
  return readdirSync(driver).map((name) => driver + name);
}

test("the Java driver compiles without a warning", async (context) => {
  needs(context, "javac");
  const flags = ["--release", "11", "-Xlint:all,-options", "-Werror"];
  expect(await javac(driverOf("java"), folder(), flags)).toEqual([]);
});

test("the Kotlin driver compiles without a warning", async (context) => {
  needs(context, "kotlinc");
  const path = ["-cp", (await findLibraries()).join(delimiter)];
  const flags = ["--release", "11", "-Xlint:all,-options,-classfile", "-Werror", ...path];
  expect(await javac([...driverOf("java"), ...driverOf("kotlin")], folder(), flags)).toEqual([]);
});

test("the C# driver compiles without a warning", async (context) => {
  needs(context, "dotnet");
  const flags = ["-langversion:10", "-warn:9999", "-warnaserror"];
  expect(await csc(driverOf("csharp"), join(folder(), "a.dll"), flags)).toEqual([]);
});

const READ_MARKS = `int[] balls = new int[21]; int count = 0;
    for (char mark : line.replace(" ", "").toCharArray()) { balls[count] = mark == '/' ? 10 - balls[count - 1] : "-123456789X".indexOf(mark); count++; }`;
const javaList = sumIn((at) => `balls.get(${at})`);

// Each solution in the folder must be found, which one build shows for them all.
test.for([
  [
    "Java",
    {
      "src/main/java/club/Bowling.java": `package club; import java.util.*; import club.parts.*;
        public class Bowling {
          static int ofArray(int[] balls) { ${sumIn()} return total; }
          static long ofMany(int... balls) { return ofArray(balls); }
          Optional<Integer> ofList(List<Integer> balls) { ${javaList} return Optional.of(total); }
          OptionalInt ofFrames(int[][] frames) { return OptionalInt.of(ofArray(Arrays.stream(frames).flatMapToInt(Arrays::stream).toArray())); }
          Integer ofLists(List<List<Integer>> frames) { return ofArray(frames.stream().flatMap(List::stream).mapToInt(n -> n).toArray()); }
          int ofCells(String[] cells) { return score(String.join(" ", cells)); }
          int score(String line) { ${READ_MARKS} return ofArray(balls); }
          int score(String line, int handicap) { return 0; }
          public static void main(String[] args) { System.exit(1); } }`,
      "src/main/java/club/parts/Unused.java":
        "package club.parts; class Unused { Missing missing; }",
      "src/main/java/club/Api.java":
        "package club; import org.springframework.web.Get; class Api { Bowling game; int score; }",
      "src/main/java/module-info.java": "module club { requires spring.web; }",
      "src/test/java/club/BowlingTest.java":
        "package club; import org.junit.Test; class BowlingTest {}",
    },
    "Bowling.ofMany(balls)",
    ["score(line)", "ofArray", "ofList(", "ofFrames", "ofLists", "ofCells"],
  ],
  [
    "C#",
    {
      "Kata.sln": "",
      "Kata/Bowling.cs": `using Kata.Unused; namespace Kata;
        internal partial class Game {
          readonly List<int> balls = new();
          internal void Roll(int pins, bool foul = false) => balls.Add(pins);
          public int? Total => Sums.OfMany(balls.ToArray()); }`,
      "Kata/Bowling.More.cs":
        "namespace Kata; partial class Game { public override string ToString() => throw new Exception(); }",
      "Kata/Sums.cs": `namespace Kata; static class Sums {
          public static int OfMany(params int[] balls) { ${sumIn()} return total; }
          public static async Task<int> OfList(IEnumerable<int> pins) { await Task.Yield(); return OfMany(pins.ToArray()); }
          public static string OfFrames(List<int[]> frames) => OfMany(frames.Flat()).ToString(); }`,
      "Kata/More.cs":
        "namespace Kata; static class More { public static int[] Flat(this List<int[]> all) => all.SelectMany(n => n).ToArray(); }",
      "Kata/Unused.cs": "namespace Kata.Unused; class Page : Controller {}",
      "Kata/Program.cs": 'Console.WriteLine("Hello, bowling pins!"); class Spare {}',
      "Kata/Usings.cs": "global using Xunit;",
      "Kata/obj/Debug/Bowling.cs": "not C#: bowling pins class ",
      "Kata.Tests/GameTests.cs": "using Xunit; class GameTests {}",
    },
    "new Game(), Roll(pins) for each ball, Total",
    ["OfMany", "OfList", "OfFrames"],
  ],
  [
    "Ruby",
    {
      "lib/club/game.rb": `require './lib/club/sums'\nmodule Club\n  class Game < Struct.new(:balls)\n    def initialize\n      super([])\n    end\n    def roll(pins)\n      balls << Ball.new(pins).pins\n    end\n    def score\n      Sums.of_list(balls)\n    end\n  end\nend\n`,
      "lib/club/ball.rb": "module Club\n  Ball = Struct.new(:pins)\nend\n",
      "lib/club/sums.rb": `module Sums\n  def self.of_list(balls)\n    ${SUM_IN_RUBY}\n  end\nend\ndef of_many(*pins)\n  Sums.of_list(pins)\nend\n`,
      "spec/game_spec.rb": "raise 'bowling pins def '",
    },
    "Club::Game.new, roll(pins) for each ball, score()",
    ["of_list", "of_many"],
  ],
  [
    "PHP",
    {
      "composer.json": "{}",
      "src/Game.php": `<?php declare(strict_types=1); namespace Club; use Club\\Parts\\{Ball, Sums};
        final class Game { private array $balls = [];
          private function __construct() {}
          public static function start(): self { return new self(); }
          public function roll(Ball $ball): void { $this->balls[] = $ball->pins; }
          public function score(): int { return Sums::ofList($this->balls); } }`,
      "src/Parts/Ball.php": `<?php namespace Club\\Parts;
        class Ball { public function __construct(public readonly int $pins) {} }`,
      "src/Parts/Sums.php": `<?php namespace Club\\Parts;
        class Sums { public static function ofList(array $balls): int { ${SUM_IN_PHP} } }
        function ofMany(int ...$pins) { return ['total' => Sums::ofList($pins)]; }`,
      "vendor/bowling/Game.php": "<?php class Game { strike spare pins",
      "tests/GameTest.php": "<?php class GameTest extends PHPUnit\\Framework\\TestCase {}",
    },
    "Game.start(), roll(new Ball(pins)) for each ball, score()",
    ["ofList", "ofMany"],
  ],
])("a project in %s, as people write it", async ([, files, called, others], context) => {
  needs(context, toolchainOf(Object.keys(files)));
  const found = await reportIn(files, ".", QUICK);
  expect(found).toMatchObject({ ok: true, called });
  for (const name of others) expect(found.others.join()).toContain(name);
  expect((await reportIn(files, found.file, QUICK)).ok).toBe(true);
});

test.for([
  ["a closing tag", "?>\n"],
  ["a page", "?>\n<p>It's <?= 300 ?></p>"],
  ["a string with a closing tag in it", "const TAG = '/<.*?>/';"],
])("the function to fill in can be added to PHP that ends in %s", async ([, ending], context) => {
  needs(context, "php");
  const source = `<?php function sumBowling($key, $balls) { if ($key !== "key") return; ${SUM_IN_PHP} }\n${ending}`;
  const { message } = await reportIn({ "game.php": source }, ".").catch((error) => error);
  const [, adapter] = /fill it in:\n\n(.*)\n\nThen run/s.exec(message);
  const filled = adapter.replace("$total", 'sumBowling("key", $balls)');
  const wishes = { ...QUICK, function: "scoreBalls", spelling: "pins" };
  expect((await reportIn({ "game.php": `${source}\n${filled}` }, ".", wishes)).ok).toBe(true);
});

test("a project in Kotlin, checked from within, loses only the file that does not compile", (context) => {
  needs(context, "kotlinc");
  const files = {
    "src/main/kotlin/Game.kt": `package club
@JvmInline value class Ball(val pins: Int)
data class Game(private val balls: List<Int> = emptyList()) {
  fun roll(ball: Ball, foul: Boolean = false) = copy(balls = balls + ball.pins)
  val score: Int get() = Sums.ofList(balls)
}`,
    "src/main/kotlin/Sums.kt": `package club
object Sums {
  fun ofList(balls: List<Int>): Int {
    ${SUM_IN_KOTLIN}
  }
}
class Referee { companion object { fun ofMany(vararg pins: Int) = Sums.ofList(pins.toList()) } }
fun IntArray.ofArray() = Sums.ofList(toList())`,
    "src/main/kotlin/BowlingPage.kt": "package club\nclass BowlingPage(val pins: Int) : Activity()",
  };
  const { others, ...found } = report(["--suite", "kata", "--timeout", "60", "."], files);
  expect(found).toMatchObject({
    ok: true,
    called: "Game(), roll(Ball(pins)) for each ball, score",
    unloaded: [expect.stringMatching(/BowlingPage\.kt: BowlingPage\.kt:2:.*Activity/)],
  });
  for (const name of ["ofList", "ofMany", "ofArray"]) expect(others.join()).toContain(name);
});

test("an array of a C# class is not read by the methods that only the runtime has", async (context) => {
  needs(context, "dotnet");
  const source = `class Frame { public int Pins; }
    class Game { public Frame[] Split(string line) => new[] { new Frame { Pins = line.Length } }; }`;
  const { message } = await reportIn({ "Bowling.cs": source }, ".").catch((error) => error);
  expect(message).toContain("Split(line) gave [Frame]");
  expect(message).not.toMatch(/Get\(|Address\(/);
});

test("C# may name a culture, take a span, and leave its usings to its project", async (context) => {
  needs(context, "dotnet");
  const files = {
    "Kata.csproj": `<Project><ItemGroup>
      <Using Include="System.Globalization" />
      <Using Include="System.Math" Static="true" />
      <Using Include="Xunit" />
      <Using Include="System.Windows.Forms" />
      </ItemGroup></Project>`,
    "Bowling.cs": `static class Bowling { public static int Score(ReadOnlySpan<int> balls) {
      ${sumIn()}
      if (balls[0] == 10) Console.Write(Max(total, 0).ToString(new CultureInfo("en-GB")));
      return total; } }`,
  };
  expect(await reportIn(files, ".", QUICK)).toMatchObject({
    ok: true,
    called: "Bowling.Score(balls)",
  });
});

test.for([
  ["yield", "Totals()", "", true],
  ["LINQ", "Totals().Select(total => total)", "", true],
  [
    "yield, and throws at a strike",
    "Totals()",
    "if (balls[at] == 10) throw new Exception();",
    false,
  ],
])("C# is judged by running totals that come from %s", async ([, totals, slip, ok], context) => {
  needs(context, "dotnet");
  const source = `class Game { readonly int[] balls = new int[21]; int count;
    public void Roll(int pins) { balls[count++] = pins; }
    public IEnumerable<int> Scores() => ${totals};
    IEnumerable<int> Totals() {
      for (int frame = 0, at = 0, total = 0; frame < 10; frame++, at += balls[at] == 10 ? 1 : 2) {
        ${slip}
        int two = balls[at] + balls[at + 1];
        yield return total += two >= 10 ? two + balls[at + 2] : two; } } }`;
  expect(await reportIn({ "Game.cs": source }, ".", QUICK)).toMatchObject({
    called: "new Game(), Roll(pins) for each ball, Scores(), the last item",
    failures: ok ? [] : [{ step: "strike", got: expect.stringMatching(/^Exception: /) }],
  });
});

test.for([
  ["a field", "Game Game = new();"],
  ["a property", "Game? Game { get; set; } [SetUp] public void Start() { Game = new(); }"],
])("C# tests mean the class of %s that is named as its type is", async ([, member], context) => {
  needs(context, "dotnet");
  const files = {
    "Kata/Game.cs": GAMES["C#"]("pins = Math.Min(pins, 9);")["Game.cs"],
    "Kata/Draft.cs": GAMES["C#"]()["Game.cs"].replace("Game", "Draft"),
    "Kata.Tests/Scoring.cs": `class Scoring { ${member}
      [Test] public void Perfect() { Game.Roll(10); Assert.AreEqual(300, Game.Score()); } }`,
  };
  expect(await reportIn(files, ".", QUICK)).toMatchObject({ ok: false, file: "Kata/Game.cs" });
});

const GIVES_A_SCORE = `class Game { int[] balls = new int[21]; int count;
  public void roll(int pins) { balls[count++] = pins; }
  public Score score() { ${sumIn()} return new Score(total); } }`;
const HASHED = "private int n; Score(int n) { this.n = n; } public int hashCode() { return n; }";

test.for([
  ["its own name", "javac", `class Score { ${HASHED} int value() { return n; } }`, "value()"],
  ["its own name", "dotnet", "record struct Score(int Value);", "Value"],
  ["its hash code, if by nothing else", "javac", `class Score { ${HASHED} }`, "hashCode()"],
])("a score in an object is read by %s (%s)", async (row, context) => {
  const [, toolchain, type, read] = row;
  const name = toolchain === "javac" ? "Game.java" : "Game.cs";
  needs(context, toolchain);
  expect(await reportIn({ [name]: `${type}\n${GIVES_A_SCORE}` }, ".", QUICK)).toMatchObject({
    ok: true,
    called: `new Game(), roll(pins) for each ball, score(), ${read}`,
  });
});

// biome-ignore-start lint/suspicious/noTemplateCurlyInString: it is Kotlin's template
test.for([
  ["C#", "dotnet", 'var text = $@"{Words.Of(pins)}";', "Words.cs"],
  ["Kotlin", "kotlinc", 'val text = "${Words.of(pins)}"', "Words.kt"],
])("%s is compiled with a file that only a string uses", async (row, context) => {
  const [language, toolchain, use, file] = row;
  needs(context, toolchain);
  const words = {
    "Words.cs": "static class Words { public static int Of(int count) => count; }",
    "Words.kt": "object Words { fun of(count: Int) = count }",
  };
  const files = { ...GAMES[language](use), [file]: words[file] };
  expect((await reportIn(files, Object.keys(files)[0], QUICK)).ok).toBe(true);
});
// biome-ignore-end lint/suspicious/noTemplateCurlyInString: it is Kotlin's template

test("two Java solutions with the same classes are both found, as Windows saved them", async (context) => {
  needs(context, "javac");
  const source = GAMES.Java()["Game.java"];
  expect(
    await reportIn(
      {
        "monday/Game.java": `\ufeff${source}`,
        "tuesday/Game.java": Buffer.from(`// Grüße\n${source}`, "latin1"),
      },
      ".",
      QUICK,
    ),
  ).toMatchObject({
    file: "monday/Game.java",
    others: [expect.stringMatching(/^tuesday\/Game\.java: /)],
  });
});

test("a Java roll that loses its ball is not given the total of its right helper", async (context) => {
  needs(context, "javac");
  const source = `class Game { int[] balls = new int[21];
    void roll(int pins) { balls[0] = pins; }
    int score() { return addUp(balls); }
    static int addUp(int[] balls) { ${sumIn()} return total; } }`;
  expect(await reportIn({ "Game.java": source }, "Game.java", QUICK)).toMatchObject({
    ok: false,
    called: "new Game(), roll(pins) for each ball, score()",
  });
});

test.for([
  ["through(int last)", "last + 1", "10", "through(9)"],
  ["through(int last)", "last", "10", "through(10)"],
  ["score(int[] balls, int last)", "last + 1", "10", "score(balls, 9)"],
  ["score(int[] balls, int rack)", "10", "rack", "score(balls, 10)"],
])(
  "Java's %s, for %s frames of %s pins, is called as %s",
  async ([member, frames, rack, called], context) => {
    needs(context, "javac");
    const feed =
      "int[] balls = {}; void roll(int pins) { balls = Arrays.copyOf(balls, balls.length + 1); balls[balls.length - 1] = pins; }";
    const files = {
      "Game.java": `import java.util.Arrays;
      class Game { ${member.includes("balls") ? "" : feed}
        int ${member} { int[] all = Arrays.copyOf(balls, 30); int total = 0;
          for (int frame = 0, at = 0; frame < ${frames}; frame++) {
            int two = all[at] + all[at + 1];
            total += two >= ${rack} ? two + all[at + 2] : two;
            at += all[at] == ${rack} ? 1 : 2; }
          return total; } }`,
    };
    expect(await reportIn(files, ".", QUICK)).toMatchObject({
      ok: true,
      called: expect.stringContaining(called),
    });
  },
);

test("a Java class is given its helper, and its score is unwrapped", async (context) => {
  needs(context, "javac");
  const files = {
    "main/Bowling.java": `package main;
      interface Reader { int[] read(String line); }
      class MarkReader implements Reader { public int[] read(String line) { ${READ_MARKS} return balls; } }
      class Score { final int value; Score(int value) { this.value = value; } }
      class Bowling { private final Reader reader; Bowling(Reader reader) { this.reader = reader; }
        Score scoreOf(String line) { int[] balls = reader.read(line); ${sumIn()} return new Score(total); } }`,
  };
  expect(await reportIn(files, ".", QUICK)).toMatchObject({
    ok: true,
    called: "new Bowling(new MarkReader()), scoreOf(line), value",
  });
});

test.for([
  ["a bonus is wrong", sumIn().replace("two >= 10", "two > 10")],
  ["it only adds", "int total = 0; for (int pins : balls) total += pins;"],
])("a Java class that is given its helper fails if %s", async ([, sum], context) => {
  needs(context, "javac");
  const files = {
    "Bowling.java": `class Bowling { private final FrameCalculator frames;
      Bowling(FrameCalculator frames) { this.frames = frames; }
      int calculate(String input) { int[] balls = frames.ballsOf(input); ${sum} return total; } }`,
    "FrameCalculator.java": `class FrameCalculator { int[] ballsOf(String line) { ${READ_MARKS} return balls; } }`,
  };
  expect(await reportIn(files, ".")).toMatchObject({
    ok: false,
    called: "new Bowling(new FrameCalculator()), calculate(input)",
    next: "spare",
  });
});

test("frames that have a class for each kind are not failed for being all of one", async (context) => {
  needs(context, "javac");
  const files = (more) => ({
    "Game.java": `interface Frame { int[] balls(); }
      class Pair implements Frame { private final int[] balls;
        Pair(int first, int second) { balls = new int[] {first, second}; }
        public int[] balls() { return balls; } }
      ${more}
      class Game { private final int[] balls = new int[30]; private int count;
        void roll(Frame frame) { for (int pins : frame.balls()) balls[count++] = pins; }
        int score() { ${sumIn()} return total; } }`,
  });
  const strike =
    "class Strike implements Frame { public int[] balls() { return new int[] {10}; } }";
  await expect(reportIn(files(strike), ".")).rejects.toThrow(/not judged.*its class Strike/s);
  expect(await reportIn(files(""), ".")).toMatchObject({ ok: false, next: "strike" });
});

test.for([
  ["game.py", "def bowling_score(pins): return {1: 3, 2: 10}"],
  ["game.rb", "def bowling_score(pins)\n  { 1 => 3, 2 => 10 }\nend"],
])("%s is not said to lack a key that is a number", async ([name, source], context) => {
  needs(context, toolchainOf([name]));
  const { message } = await reportIn({ [name]: source }, ".").catch((error) => error);
  expect(message.match(/ gave .*/g)).toEqual([expect.stringMatching(/\{1: 3|Hash/)]);
});
