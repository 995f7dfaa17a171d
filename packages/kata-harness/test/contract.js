// One contract, for every language.
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { spellingNamed } from "../src/games/spellings.js";
import { Clock } from "../src/process/clock.js";
import { openPath } from "../src/solutions/source/open.js";
import { readingsOf } from "../src/solutions/source/readings.js";
import { colourOf } from "./frameworks.js";
import { folder, PATIENT, QUICK, RULES, refusal, reportIn } from "./kata.js";
import { GAMES } from "./solutions.js";
import { needs, toolchainOf } from "./toolchains.js";

const JS = {
  wrong: "if (pins === 7) pins = 6",
  throws: 'if (pins === 7) throw new Error("unlucky")',
  prints: 'console.log(pins); process.stdout.write("no end"); console.error(pins)',
  hangs: "while (pins === 7);",
  exits: "if (pins === 7) process.exit(3)",
  carries: "if (pins === 7) Game.seen = 1; else if (pins === 1 && Game.seen) pins = 0",
  broken: "= = =",
};
/** What each language's roll does first, to be each kind of solution. */
export const KINDS = {
  Python: {
    wrong: "pins -= pins == 7",
    throws: 'if pins == 7: raise ValueError("unlucky")',
    prints: 'print(pins); __import__("os").write(1, b"no end")',
    hangs: "while pins == 7: pass",
    exits: 'if pins == 7: __import__("os")._exit(3)',
    carries: 'Game.seen = pins == 7 or getattr(Game, "seen", 0); pins -= pins == 1 and Game.seen',
    broken: "= = =",
  },
  JavaScript: JS,
  TypeScript: JS,
  Java: {
    wrong: "if (pins == 7) pins = 6;",
    throws: 'if (pins == 7) throw new IllegalStateException("unlucky");',
    prints:
      'System.out.print(pins); new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out)).print("no end");',
    hangs: "while (pins == 7) {}",
    exits: "if (pins == 7) System.exit(3);",
    carries:
      "seen |= pins == 7; keep(pins == 1 && seen ? 0 : pins); } static boolean seen; private void keep(int pins) {",
    broken: "= = =",
  },
  "C#": {
    wrong: "if (pins == 7) pins = 6;",
    throws: 'if (pins == 7) throw new Exception("unlucky");',
    prints:
      "Console.Write(pins); using (var raw = Console.OpenStandardOutput()) raw.WriteByte(55);",
    hangs: "while (pins == 7) {}",
    exits: "if (pins == 7) Environment.Exit(3);",
    carries:
      "seen |= pins == 7; Keep(pins == 1 && seen ? 0 : pins); } static bool seen; void Keep(int pins) {",
    broken: "pins = = 1;",
  },
  Ruby: {
    wrong: "pins = 6 if pins == 7",
    throws: 'raise "unlucky" if pins == 7',
    prints: "puts pins; STDOUT.print 'no end'",
    hangs: "loop {} if pins == 7",
    exits: "exit!(3) if pins == 7",
    carries: "@@seen ||= pins == 7; pins = 0 if pins == 1 && @@seen",
    broken: "= = =",
  },
  PHP: {
    wrong: "if ($pins == 7) $pins = 6;",
    throws: 'if ($pins == 7) throw new Exception("unlucky");',
    prints: 'echo $pins; fwrite(STDOUT, "no end"); fwrite(STDERR, $pins); echo $undefined;',
    hangs: "while ($pins == 7);",
    exits: "if ($pins == 7) exit(3);",
    carries:
      "static $seen = false; $seen = $seen || $pins == 7; if ($pins == 1 && $seen) $pins = 0;",
    broken: "= = =",
  },
  Kotlin: {
    wrong: "if (pins == 7) return roll(6)",
    throws: 'if (pins == 7) error("unlucky")',
    prints: "print(pins); java.io.FileOutputStream(java.io.FileDescriptor.out).write(55)",
    hangs: "while (pins == 7) {}",
    exits: "if (pins == 7) kotlin.system.exitProcess(3)",
    carries:
      "seen = seen || pins == 7; keep(if (pins == 1 && seen) 0 else pins) }; private companion object { var seen = false }; private fun keep(pins: Int) {",
    broken: "= = =",
  },
};

const atTheEnd = (source, adapter) => `${source}\n${adapter}\n`;
const inTheClass = (source, adapter) => source.replace(/\}$/, `\n${adapter}\n}`);
const IN_JAVASCRIPT = {
  hide: (source) =>
    source.replace(/roll\((.*?)\) \{/, 'roll(key, $1) { if (key !== "key") return;'),
  body: 'const game = new Game(); for (const pins of balls) game.roll("key", pins); const total = game.score();',
  place: atTheEnd,
};
/** How to give each language's roll an argument that cannot be guessed, and to adapt it. */
const ADAPTING = {
  Python: {
    hide: (source) =>
      source
        .replace("pins):\n    pass", 'key, pins):\n    assert key == "key"')
        .replace(/def read[\s\S]*/, ""),
    body: 'game = Game(); [game.roll("key", pins) for pins in balls]; total = game.score()',
    place: atTheEnd,
  },
  JavaScript: IN_JAVASCRIPT,
  TypeScript: IN_JAVASCRIPT,
  Java: {
    hide: (source) => source.replace("roll(int", "roll(boolean foul, int"),
    body: "Game game = new Game(); for (int pins : balls) game.roll(false, pins); int total = game.score();",
    place: inTheClass,
  },
  "C#": {
    hide: (source) => source.replace("Roll(int", "Roll(bool foul, int"),
    body: "var game = new Game(); foreach (var pins in balls) game.Roll(false, pins); var total = game.Score();",
    place: inTheClass,
  },
  Ruby: {
    hide: (source) =>
      source.replace("roll(pins)\n", "roll(key, pins)\n    raise unless key == :key"),
    body: "game = Game.new; balls.each { |pins| game.roll(:key, pins) }; total = game.score",
    place: atTheEnd,
  },
  PHP: {
    hide: (source) =>
      source.replace("roll($pins) {", 'roll($key, $pins) { if ($key !== "key") return;'),
    body: '$game = new Game(); foreach ($balls as $pins) $game->roll("key", $pins); $total = $game->score();',
    place: atTheEnd,
  },
  Kotlin: {
    hide: (source) => source.replace("roll(pins", "roll(foul: Boolean, pins"),
    body: "val game = Game(); for (pins in balls) game.roll(false, pins); val total = game.score()",
    place: atTheEnd,
  },
};

const OVER_JAVASCRIPT = `export class Game { constructor() { throw new Error("no lane"); }
  roll(pins) { this.sheet.add(pins); } score() { return this.sheet.sum(); } sheet = new Sheet(); }`;
/** In each language, a Game that cannot be made, and leaves its work to a Sheet. */
const OVER_A_SHEET = {
  Python: `class Game:
  def __init__(self): raise OSError("no lane"); self.sheet = Sheet()
  def roll(self, pins): self.sheet.add(pins)
  def score(self): return self.sheet.sum()`,
  JavaScript: OVER_JAVASCRIPT,
  TypeScript: OVER_JAVASCRIPT,
  Java: `class Game { Sheet sheet = new Sheet(); Game() { throw new Error("no lane"); }
    void roll(int pins) { sheet.add(pins); } int score() { return sheet.sum(); } }`,
  "C#": `class Game { Sheet sheet = new(); public Game() { throw new Exception("no lane"); }
    public void Roll(int pins) => sheet.add(pins); public int Score => sheet.sum(); }`,
  Ruby: `class Game
def initialize; raise "no lane"; @sheet = Sheet.new; end
def roll(pins); @sheet.add(pins); end
def score; @sheet.sum; end
end`,
  PHP: `class Game { function __construct() { throw new Exception("no lane"); $this->sheet = new Sheet(); }
    function roll($pins) { $this->sheet->add($pins); } function score() { return $this->sheet->sum(); } }`,
  Kotlin: `class Game { private val sheet = Sheet(); init { error("no lane") }
    fun roll(pins: Int) = sheet.add(pins)
    val score: Int
      get() = sheet.sum() }`,
};

/** `npm test` takes these, and `npm run test:languages` the rest. */
export const EVERYDAY = ["JavaScript"];

export function contract(language) {
  const [file] = Object.keys(GAMES[language]());
  const filesOf = (kind) => GAMES[language](KINDS[language][kind]);
  /** Of the kata's examples, only two have a ball of 7, which keeps crashes few. */
  const check = (kind, plan = QUICK) => reportIn(filesOf(kind), file, plan);

  beforeEach((context) => needs(context, toolchainOf([file])));

  test("that is right passes, whatever it prints, and its file and call are named", async () => {
    expect(await check("prints", {})).toMatchObject({
      ...{ ok: true, file: expect.stringContaining(file), language, spelling: "rolls" },
      called: expect.stringMatching(
        /^(new Game\(\)|Game\(\)|Game\.new), roll\(pins\) for each ball, score\(\)$/i,
      ),
      suites: [{ passed: 14 }, { passed: RULES }],
    });
  });

  test("that is wrong gets the simplest game, and a test that is red until it is mended", async () => {
    const { failures } = await check("wrong");
    expect(failures).toMatchObject([{ input: [7, ...Array(19).fill(0)], expected: 7, got: 6 }]);
    const colour = (kind) => colourOf(language, filesOf(kind)[file], failures[0].test);
    expect(await Promise.all([colour("wrong"), colour("right")])).toEqual(["red", "green"]);
  });

  test("that throws is told once, with the ball, the message, and the file and line", async () => {
    expect((await check("throws")).failures).toMatchObject([
      {
        rule: expect.stringContaining(`throws at ball 1 (${file}:3)`),
        got: expect.stringContaining("unlucky"),
      },
    ]);
  });

  test("that exits loses only that game", async () => {
    expect(await check("exits")).toMatchObject({
      suites: [{ passed: 12, failed: 2 }],
      failures: [{ got: expect.stringContaining("exit code 3") }],
    });
  });

  test("that hangs is stopped, can be tried again, and answers the next game", async ({
    onTestFinished,
  }) => {
    const path = join(folder(filesOf("hangs")), file);
    const opened = await openPath(path, new Clock(PATIENT));
    onTestFinished(opened.close);
    const [{ solution }] = await readingsOf(opened, {}, new Clock(PATIENT));
    const bowl = (first, clock) =>
      solution.ask([{ spelling: spellingNamed("rolls"), input: [first, ...Array(19).fill(0)] }], {
        clock,
        deaths: 1,
      });
    const hurried = new Clock(200);
    hurried.sawWait(1);
    expect(await bowl(7, hurried)).toEqual([
      { kind: "hang", text: expect.stringMatching(/timed out.*--timeout/) },
    ]);
    expect(await hurried.retries.first()).toBe(true);
    expect(await bowl(6, new Clock(PATIENT))).toEqual([{ kind: "number", value: 6 }]);
  });

  test("that carries state is told so, with a test of two games", async () => {
    const { failures } = await check("carries");
    expect(failures).toMatchObject([{ rule: expect.stringMatching(/^State/) }]);
    const colour = (kind) => colourOf(language, filesOf(kind)[file], failures[0].test);
    expect(await Promise.all([colour("carries"), colour("right")])).toEqual(["red", "green"]);
  });

  test("that will not build is not judged, and gets the first error", async () => {
    await expect(check("broken")).rejects.toThrow(
      new RegExp(`^Cannot load .*${file}: .*${file}(?::|\\(|, line )3`, "i"),
    );
  });

  test("that cannot be made does not pass for the right helper that it uses", async () => {
    const sheet = GAMES[language]()
      [file].replace("Game", "Sheet")
      .replace(/\broll\b/i, "add")
      .replace(/\bscore\b/i, "sum");
    await expect(
      reportIn({ [file]: `${sheet}\n${OVER_A_SHEET[language]}\n` }, file),
    ).rejects.toThrow(/Game\.score uses .*Sheet/i);
  });

  test("that cannot be called gets a function to fill in, which makes it checkable", async () => {
    const { hide, place, body } = ADAPTING[language];
    const source = hide(GAMES[language]()[file]);
    const { message } = await reportIn({ [file]: source }, file).catch((error) => error);
    const [, adapter, name, spelling] =
      /fill it in:\n\n(.*)\n\nThen run: .* --function (\w+) --spelling (\w+)/s.exec(message);
    const filled = adapter.replace(/^ {4}/gm, "").replace(/(?:\/\/|#) balls is .*/, body);
    const files = { [file]: place(source, filled) };
    expect(await reportIn(files, file, { ...QUICK, function: name, spelling })).toMatchObject({
      ok: true,
    });
  });

  if (!toolchainOf([file])) return;
  test("needs its toolchain, and says what to install", () => {
    const options = { env: { PATH: folder(), DOTNET_ROOT: "" } };
    expect(refusal([file], GAMES[language](), options)).toMatch(/was not found\. Install \S+/);
  });
}
