// Tests are read together with the fixtures, helpers and base classes that they use.
import { describe, expect, test } from "vitest";
import { languageOf } from "../src/languages/languages.js";
import { readSource } from "../src/languages/source.js";
import { withTheirHelpers } from "../src/solutions/source/test-helpers.js";
import { QUICK, reportIn } from "./kata.js";
import { GAMES, SUM_BALLS } from "./solutions.js";
import { needs } from "./toolchains.js";

const read = (files) =>
  Object.entries(files).map(([path, text]) => readSource(`/kata/${path}`, languageOf(path), text));
const SOURCES = read({ ...GAMES.Python(), ...GAMES.Java(), ...GAMES["C#"]() });

/** The other files that the first is read with. */
function helpersOfFirst(files) {
  const [{ text }] = withTheirHelpers(read(files), SOURCES);
  return Object.keys(files)
    .slice(1)
    .filter((path) => text.includes(files[path]));
}

const FIXTURE = "from game import Game\n@pytest.fixture\ndef game(): return Game()";
const BASE = "abstract class Rules { @Test void ten() { make().roll(pins); } }";
const SPEC = "RollMany(12, 10); Assert.Equal(300, game.Score());";

describe("a file of tests is read with", () => {
  test.each(
    Object.entries({
      "a fixture": { "test_a.py": "def test_a(game): game.roll(1)", "conftest.py": FIXTURE },
      "a base class": {
        "GameTest.java": "class GameTest extends Rules { Game make() { return new Game(); } }",
        "Rules.java": BASE,
      },
      "an extension method": {
        "A.cs": `class A { [Fact] void One() { game.${SPEC} } }`,
        "B.cs": "static class B { static void RollMany(this Game game, int n, int pins) {} }",
      },
      "what it imports under a name of its own": {
        "a.test.js": 'const check = require("./rules"); check(() => new Game());',
        "rules.js": "module.exports = (make) => make().roll(pins);",
      },
      "a helper's helper": {
        "a.test.js": "expect(play(PERFECT)).toBe(300);",
        "b.js": "function play(balls) { return bowl(new Game(), balls).score(); }",
        "c.js": "function bowl(game, balls) { for (const pins of balls) game.roll(pins); }",
      },
    }),
  )("%s", (_, files) => {
    expect(helpersOfFirst(files)).toEqual(Object.keys(files).slice(1));
  });

  test("the nearer of two helpers with one name", () => {
    const files = {
      "new/test_a.py": "def test_a(game): game.roll(1)",
      "old/conftest.py": `${FIXTURE} # as it was`,
      "new/conftest.py": `${FIXTURE} # as it is`,
    };
    expect(helpersOfFirst(files)).toEqual(["new/conftest.py"]);
  });
});

describe("a file of tests is not read with", () => {
  test.each(
    Object.entries({
      "one whose helper has the name of its own": {
        "test_a.py": "def game(): return Draft()\ndef test_a(game): game.roll(1)",
        "conftest.py": FIXTURE,
      },
      "one whose helper has the name of the solution's method": {
        "a.test.js": "new Game().roll(1);",
        "b.test.js": "function roll(pins) { game.roll(pins); }",
      },
      "one whose method has the name of its attribute": {
        "A.cs": "class A { [SetUp] void Start() { new Game(); } }",
        "B.cs": `class B { void SetUp() {} [Test] void Strikes() { ${SPEC} } }`,
      },
      "one that has the name of their namespace": {
        "A.cs": "namespace BowlingTests { class A { [Fact] void One() { new Game(); } } }",
        "BowlingTests.cs": `namespace BowlingTests { class BowlingTests { void One() { ${SPEC} } } }`,
      },
      "one that has the name of the file that both test": {
        "test/frame.js": 'const Game = require("../game");',
        "test/game.js": 'const Game = require("../game"); new Game().roll(pins);',
      },
      "one with tests of its own, and a function that has the name of its parameter": {
        "a.test.js": "const play = (bowl) => bowl(new Game());",
        "b.test.js": 'const bowl = (pins) => game.roll(pins); it("a", () => expect(bowl(1)));',
      },
      "one in another language": {
        "A.cs": "class A { void Many(int times) { new Game(); } }",
        "b.js": "function times(pins) { game.roll(pins); }",
      },
      "a framework": {
        "a.test.js": "expect(new Game().score()).toBe(0);",
        "lib/framework.js": "function expect(value) { return inspect(value, 100); }",
      },
      "those that it only lists to run": {
        "All.java": "@SuiteClasses({ Rules.class }) class All {}",
        "Rules.java": BASE,
      },
    }),
  )("%s", (_, files) => {
    expect(helpersOfFirst(files)).toEqual([]);
  });
});

describe("of two classes, one of which is tested through a helper,", () => {
  const RIGHT = GAMES.JavaScript()["game.js"];
  const WRONG = GAMES.JavaScript("pins = Math.min(pins, 9)")["game.js"];
  const asDraft = (text) => text.replace("Game", "Draft");
  const TESTS = {
    "test/game.js": `import { Game } from "../game.js";
      game = new Game(); rollMany(game, 12, 10); expect(game.score()).toBe(300);`,
    "test/help.js": "function rollMany(game, times, pins) { while (times--) game.roll(pins); }",
  };

  test.each([
    ["passes", RIGHT, WRONG, true],
    ["fails", WRONG, RIGHT, false],
  ])("that one %s", async (_, game, draft, ok) => {
    const files = { "game.js": game, "draft.js": asDraft(draft), ...TESTS };
    expect(await reportIn(files, ".", QUICK)).toMatchObject({ ok, file: "game.js" });
  });

  test("that one is judged where their file is named", async () => {
    const files = { "game.js": `${WRONG}\n${asDraft(RIGHT)}`, ...TESTS };
    const report = await reportIn(files, "game.js", QUICK);
    expect(report).toMatchObject({ ok: false, called: expect.stringContaining("Game") });
  });

  test("the other does not pass for being tested in one file", async () => {
    const files = {
      ...{ "game.js": WRONG, "draft.js": asDraft(RIGHT), ...TESTS },
      "test/draft.js": "draft = new Draft(); draft.roll(10); expect(draft.score()).toBe(300);",
    };
    await expect(reportIn(files, ".", QUICK)).rejects.toThrow("holds more than one solution");
  });

  test("pytest's conftest.py is such a helper", async (context) => {
    needs(context, "python3");
    const files = {
      ...GAMES.Python("pins = min(pins, 9)"),
      "draft.py": asDraft(GAMES.Python()["game.py"]),
      "conftest.py": FIXTURE,
      "test_rules.py": "def test_a(game):\n  game.roll(10)\n  assert game.score() == 300",
    };
    expect(await reportIn(files, ".", QUICK)).toMatchObject({ ok: false, file: "game.py" });
  });
});

test("a solution is not given the tests' lines where a helper turns them into something else", async () => {
  const files = {
    "bowling.js": `export function score(throws) {
      const balls = [...throws].map(({ pins }) => pins ?? 0); ${SUM_BALLS} }`,
    "test/a.js": `import { score } from "../bowling.js"; import { parse } from "./help.js";
      expect(score(parse("9- 9- 9- 9- 9- 9- 9- 9- 9- 9-"))).toBe(90);`,
    "test/help.js": "export const parse = (line) => ballsIn(line).map((pins) => ({ pins }));",
  };
  await expect(reportIn(files, ".", QUICK)).rejects.toThrow("it was not judged");
});
