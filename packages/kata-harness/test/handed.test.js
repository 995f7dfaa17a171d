// Tests may get their class from another file, and never name it or import its own.
import { describe, expect, test } from "vitest";
import { QUICK, reportIn } from "./kata.js";
import { BY_BALLS, GAMES } from "./solutions.js";
import { needs } from "./toolchains.js";

const RIGHT = GAMES.JavaScript()["game.js"];
const WRONG = GAMES.JavaScript("pins = Math.min(pins, 9)")["game.js"];
const DRAFT = RIGHT.replace("Game", "Draft");
const PLAY = "game.roll(10); expect(game.score()).toBe(300);";

const WAYS = {
  "an alias": {
    "index.js": 'export { Game as Bowling } from "./src/game.js";',
    "test/a.js": `import { Bowling } from ".."; game = new Bowling(); ${PLAY}`,
  },
  "a factory": {
    "src/start.js": 'import { Game } from "./game.js"; export const start = () => new Game();',
    "test/a.js": `import { start } from "../src/start.js"; game = start(); ${PLAY}`,
  },
  "a set-up that the framework runs": {
    "test/setup.js":
      'import { Game } from "../src/game.js"; beforeEach(() => { game = new Game() });',
    "test/a.js": PLAY,
  },
};

describe.each(Object.entries(WAYS))("beside a draft, a class that tests get from %s", (_, way) => {
  const check = (game, draft, more = {}) =>
    reportIn({ ...way, "src/game.js": game, "src/draft.js": draft, ...more }, ".", QUICK);

  test("passes, though the draft is wrong", async () => {
    const report = await check(RIGHT, WRONG.replace("Game", "Draft"));
    expect(report).toMatchObject({ ok: true, file: "src/game.js" });
  });

  test("fails, though the draft is right", async () => {
    expect(await check(WRONG, DRAFT)).toMatchObject({ ok: false, file: "src/game.js" });
  });

  test("is not passed over for a typo", async () => {
    await expect(check(`${RIGHT} = = =`, DRAFT)).rejects.toThrow(
      "The tests are of Game in game.js",
    );
  });

  test("is not held back by a typo in the draft", async () => {
    const main = { "src/main.js": 'import { Draft } from "./draft.js"; new Draft();' };
    const report = await check(RIGHT, `${DRAFT} = = =`, main);
    expect(report).toMatchObject({ ok: true, file: "src/game.js" });
  });
});

describe("nothing chooses between two classes", () => {
  const { "index.js": index, "test/a.js": tests } = WAYS["an alias"];
  const SUBCLASS = `import { Game } from "./game.js";
    export class Draft extends Game { roll(pins) { this.balls.push(pins); } }`;

  test.each(
    Object.entries({
      "with no tests": { "index.js": index },
      "if an index has both": {
        "index.js": `${index} export { Draft as Other } from "./src/draft.js";`,
        "test/a.js": tests,
      },
      "if both are tested by name": {
        "index.js": index,
        "test/a.js": `game = new Game(); ${PLAY}`,
        "test/b.js": `game = new Draft(); ${PLAY}`,
      },
      "if only the one names the other": { "src/draft.js": SUBCLASS, "test/a.js": PLAY },
    }),
  )("%s", async (_, files) => {
    const report = reportIn({ "src/game.js": WRONG, "src/draft.js": DRAFT, ...files }, ".", QUICK);
    await expect(report).rejects.toThrow("holds more than one solution");
  });
});

test("a tested class gains nothing over a tested function for being in an index", async () => {
  const files = {
    "bowling.js": `export ${BY_BALLS}`,
    "lane.js": RIGHT.replace("Game", "Lane").replace("roll(", "add(").replace("score(", "total("),
    "index.js": 'export { Lane } from "./lane.js";',
    "test/a.js": "expect(score(PERFECT)).toBe(300);",
    "test/b.js": "lane = new Lane(); lane.add(10); expect(lane.total()).toBe(300);",
  };
  expect(await reportIn(files, ".", QUICK)).toMatchObject({ file: "bowling.js" });
});

describe("of two files with the same class, tests that import a folder mean the one in its index,", () => {
  const FILES = { "src/game.js": RIGHT, "src/game_v2.js": WRONG };
  const testOf = (path) => `import { Game } from "${path}"; game = new Game(); ${PLAY}`;

  test.each([
    ["by its name", "src/index.js", "./game_v2.js", "../src"],
    ["from within it", "index.js", "./src/game_v2.js", ".."],
  ])("%s", async (_, index, exported, imported) => {
    const files = { [index]: `export * from "${exported}";`, "test/a.js": testOf(imported) };
    const report = await reportIn({ ...FILES, ...files }, ".", QUICK);
    expect(report).toMatchObject({ ok: false, file: "src/game_v2.js" });
  });

  test("as a package's __init__.py is", async (context) => {
    needs(context, "python3");
    const files = {
      "kata/game.py": GAMES.Python()["game.py"],
      "kata/game_v2.py": GAMES.Python("pins = min(pins, 9)")["game.py"],
      "kata/__init__.py": "from .game_v2 import Game",
      "tests/test_a.py": "from kata import Game\ngame = Game(); game.roll(10); game.score()",
    };
    expect(await reportIn(files, ".", QUICK)).toMatchObject({ ok: false, file: "kata/game_v2.py" });
  });

  test("but not if they import one of the two", async () => {
    const files = {
      "game.js": RIGHT,
      "next/game.js": WRONG,
      "index.js": 'export * from "./next/game.js";',
      "test/a.js": testOf("../game.js"),
    };
    expect(await reportIn(files, ".", QUICK)).toMatchObject({ ok: true, file: "game.js" });
  });
});
