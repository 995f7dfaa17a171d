// A printed test gives each argument the very type that its parameter has.
import { join } from "node:path";
import { expect, test } from "vitest";
import { Clock } from "../src/process/clock.js";
import { openPath } from "../src/solutions/source/open.js";
import { colourOf } from "../test/frameworks.js";
import { folder, PATIENT, testIn } from "../test/kata.js";
import { SUM_IN_KOTLIN, SUM_IN_PHP, SUM_IN_RUBY, sumIn } from "../test/solutions.js";
import { needs, toolchainOf } from "../test/toolchains.js";

const JAVA = `import java.util.*;
class Sums { static int of(int[] balls) { ${sumIn()} return total; } }
class Many { static long score(int... balls) throws Exception { return Sums.of(balls); } }
class Queued { Optional<Integer> score(Deque<Long> balls) { return Optional.of(Sums.of(balls.stream().mapToInt(Long::intValue).toArray())); } }
class Nested { OptionalInt score(int[][] frames) { return OptionalInt.of(Sums.of(Arrays.stream(frames).flatMapToInt(Arrays::stream).toArray())); } }
class Card {
  static class Frame { int[] balls; Frame(int first, int second, int third) { balls = first == 10 && second == 0 ? new int[] {10} : third > 0 ? new int[] {first, second, third} : new int[] {first, second}; } }
  static int score(List<Frame> frames) { return Sums.of(Arrays.copyOf(frames.stream().flatMapToInt(each -> Arrays.stream(each.balls)).toArray(), 23)); }
}
class Shorts { private int[] balls = new int[21]; private int count;
  void roll(short pins) { balls[count++] = pins; }
  int[] score() { int[] totals = new int[10]; totals[9] = Sums.of(balls); return totals; } }`;

const CSHARP = `static class Sums { public static int Of(int[] balls) { ${sumIn()} return total; } }
class Awaited { public async Task<int> Score(IEnumerable<byte> balls) { await Task.Yield(); return Sums.Of(balls.Select(n => (int)n).ToArray()); } }
class Queued { public static string Score(Queue<int> balls) => Sums.Of(balls.ToArray()).ToString(); }
class Nested { public static int? Score(List<int[]> frames) => Sums.Of(frames.SelectMany(n => n).ToArray()); }
class Held { public int[] Balls { private get; set; } public int Score => Sums.Of(Balls); }`;

const RUBY = `module Club
  def self.add_up(balls)
    ${SUM_IN_RUBY}
  end
  class Keyed
    def score(balls:)
      { total: Club.add_up(balls) }
    end
  end
  class Card
    def initialize(name)
      @balls = []
    end
    def add(first, second = nil, third = nil)
      @balls += [first, second, third].compact
    end
    def score
      Club.add_up(@balls)
    end
  end
end`;

const PHP = `<?php namespace Club;
class Sums { public static function of(array $balls): int { ${SUM_IN_PHP} } }
class Many { public static function score(int ...$balls) { return ['total' => Sums::of($balls)]; } }
class Totals { public function __construct(private array $balls) {}
  public function score() { return [...array_fill(0, 9, 0), Sums::of($this->balls)]; } }
class Held { public int $total; public function __construct(array $balls) { $this->total = Sums::of($balls); } }`;

const KOTLIN = `object Sums {
  fun of(balls: List<Int>): Int {
    ${SUM_IN_KOTLIN}
  }
}
class Many { companion object { fun score(vararg balls: Long): Long = Sums.of(balls.map { it.toInt() }).toLong() } }
class Nested(private val frames: Array<IntArray>) { val score: Int? get() = Sums.of(frames.flatMap { it.toList() }) }
object Extended { fun MutableList<Int>.score(times: Int = 1) = Sums.of(this) * times }
object Static { @JvmStatic fun score(balls: List<Int>, times: Int = 1) = Sums.of(balls) * times }
class Defaulted(balls: List<Long>, times: Int = 1) { @JvmField val score = Sums.of(balls.map { it.toInt() }) * times }
@JvmInline value class Wrapped(private val balls: List<Int> = emptyList()) {
  fun roll(pins: Int, times: Int = 1) = Wrapped(balls + pins * times)
  fun score() = Sums.of(balls)
}
@JvmInline value class Hollow private constructor(private val balls: List<Int>?) {
  constructor() : this(null)
  fun roll(pins: Int) = Hollow(balls.orEmpty() + pins)
  fun score() = Sums.of(balls.orEmpty())
}
@JvmInline value class Handicap(val pins: Int?)
class Handicapped(private val own: Handicap = Handicap(null), private val team: Handicap? = null) {
  fun score(balls: List<Int>, more: Handicap = own) = Sums.of(balls) + ((team ?: more).pins ?: 0)
}
interface Nameless {
  fun score(times: Int = 1): Int
  companion object Maker { fun of(balls: List<Int>): Nameless = object : Nameless { override fun score(times: Int) = Sums.of(balls) * times } }
}
enum class Mark { STRIKE, SPARE }`;
const KOTLIN_CLASSES = [
  "Many",
  "Nested",
  "Extended",
  "Static",
  "Defaulted",
  "Wrapped",
  "Hollow",
  "Handicapped",
  "Nameless",
];

test.for([
  ["Java", "Game.java", JAVA, ["Many", "Queued", "Nested", "Card", "Shorts"]],
  ["C#", "Game.cs", CSHARP, ["Awaited", "Queued", "Nested", "Held"]],
  ["Ruby", "game.rb", RUBY, ["Keyed", "Card"]],
  ["PHP", "Game.php", PHP, ["Many", "Totals", "Held"]],
  ["Kotlin", "Game.kt", KOTLIN, KOTLIN_CLASSES],
])(
  "the tests for %s pass on right solutions",
  async ([language, file, source, classes], context) => {
    needs(context, toolchainOf([file]));
    const opened = await openPath(join(folder({ [file]: source }), file), new Clock(PATIENT));
    context.onTestFinished(opened.close);
    const tests = [];
    for (const name of classes) tests.push(await testIn(opened, { function: name }, `of ${name}`));
    for (const [at, name] of classes.entries())
      expect(tests[at]).toMatch(new RegExp(`${name}[.:()]`));
    expect(await colourOf(language, source, ...tests)).toBe("green");
  },
);
