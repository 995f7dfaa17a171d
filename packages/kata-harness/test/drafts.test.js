import { describe, expect, test } from "vitest";
import { QUICK, reportIn } from "./kata.js";
import { BY_BALLS, GAMES } from "./solutions.js";
import { needs } from "./toolchains.js";

const RIGHT = GAMES.JavaScript()["game.js"];
const UNBEGUN = "export class Game { roll(pins) {} score() { return 0; } }";
const TEST = "game = new Game(); game.roll(1); expect(game.score()).toBe(1)";

describe("of two files with the same class, the tests mean", () => {
  test.each([
    ["the nearer, however deep", "kata/test/js/a.js", "kata/model/js/game.js", "game.js"],
    ["the one that they are named for", "Kata.Tests/a.js", "Kata/game.js", "answer/game.js"],
    ["no copy in a folder", "test/a.js", "src/game.js", "src/old/game.js"],
    ["no copy beside it", "spec/a.js", "game.js", "game copy.js"],
    ["a copy that they are named for", "game_v2_spec.js", "game_v2.js", "game_v1.js"],
    ["the one where source is kept", "tests/a.js", "src/kata/game.js", "solution/game.js"],
  ])("%s", async (_, tests, meant, other) => {
    const files = {
      [other]: RIGHT,
      [meant]: UNBEGUN,
      [tests]: TEST,
    };
    expect(await reportIn(files, ".", QUICK)).toMatchObject({ ok: false, file: meant });
  });

  test("the one that they import, though both are default exports", async () => {
    const files = {
      "backup/game.js": RIGHT.replace("export", "export default"),
      "game.js": UNBEGUN.replace("export", "export default"),
      "test/a.js": 'import Lane from "../game.js"; new Lane().roll(1).score()',
    };
    expect(await reportIn(files, ".", QUICK)).toMatchObject({ ok: false, file: "game.js" });
  });

  test("the one that they import through other files, though it looks like a copy", async () => {
    const files = {
      "lib/game.js": RIGHT,
      "lib/bowling/game.js": UNBEGUN,
      "lib/bowling.js": 'export * from "./bowling/game.js";',
      "spec/helper.js": 'export * from "../lib/bowling.js";',
      "spec/a.js": `import { Game } from "./helper.js"; ${TEST}`,
    };
    expect(await reportIn(files, ".", QUICK)).toMatchObject({ file: "lib/bowling/game.js" });
  });

  test("either, where only their depth differs", async () => {
    const wrong = GAMES.JavaScript("if (pins === 9) pins = 8")["game.js"];
    const files = { "backup/game.js": RIGHT, "core/model/game.js": wrong, "tests/a.js": TEST };
    await expect(reportIn(files, ".")).rejects.toThrow("holds more than one solution");
  });
});

test("a draft does not keep what the tests import from failing", async () => {
  const files = {
    "bowling.js": "export const score = (line) => line.length % 2;",
    "draft.js": `export ${BY_BALLS}`,
    "a.test.js":
      'import { score } from "./bowling.js"; expect(score("X X X X X X X X X X X X")).toBe(300)',
  };
  expect(await reportIn(files, ".", QUICK)).toMatchObject({ ok: false, file: "bowling.js" });
});

test("a draft does not pass for a tested class with a typo, however small the tests' totals", async () => {
  const files = {
    "draft.js": RIGHT.replace("Game", "Draft"),
    "game.js": `${UNBEGUN} = = =`,
    "game.test.js": TEST,
  };
  await expect(reportIn(files, ".")).rejects.toThrow("The tests are of Game in game.js");
});

test("a namesake that knows no bonus is named beside the one that passes", async () => {
  expect(await reportIn({ "game.js": UNBEGUN, "done/game.js": RIGHT }, ".", QUICK)).toMatchObject({
    file: "done/game.js",
    others: ["game.js: new Game(), roll(pins) for each ball, score()"],
  });
});

describe("where tests are of a part as well,", () => {
  const FRAME =
    "export class Frame { constructor(pins) { this.pins = pins; } score() { return this.pins; } }";
  const withFrames = (name) =>
    `import { Frame } from "./frame.js"; ${GAMES.JavaScript("new Frame(pins)")["game.js"].replace("Game", name)}`;
  const OF_A_FRAME =
    'import { Frame } from "./frame.js"; expect(new Frame(4).score()).not.toBe(300);';

  test("a draft that uses it does not pass for what they are of", async () => {
    const files = {
      "frame.js": FRAME,
      "draft.js": withFrames("Draft"),
      "game.js": `${withFrames("Game")} = = =`,
      "game.test.js": `${OF_A_FRAME} ${TEST}`,
    };
    await expect(reportIn(files, ".")).rejects.toThrow("The tests are of Game in game.js");
  });

  test("nor does one that has a helper of the same name", async () => {
    const helper = "export const isStrike = (pins) => pins === 10;";
    const source = `${helper} ${GAMES.JavaScript("isStrike(pins)")["game.js"]}`;
    const test = `import { Game, isStrike } from "./game.js"; isStrike(300); ${TEST}`;
    const files = { "draft.js": source, "game.js": `${source} = = =`, "a.test.js": test };
    await expect(reportIn(files, ".")).rejects.toThrow("The tests are of Game in game.js");
  });

  test("an untested game passes, though it uses the part only through another", async () => {
    const files = {
      "frame.js": FRAME,
      "rack.js": 'import { Frame } from "./frame.js"; export class Rack { frame = new Frame(10); }',
      "game.js": `import { Rack } from "./rack.js"; ${GAMES.JavaScript("new Rack()")["game.js"]}`,
      "frame.test.js": OF_A_FRAME,
    };
    expect(await reportIn(files, ".", QUICK)).toMatchObject({ ok: true, file: "game.js" });
  });
});

describe("what is said of an entry that cannot be called is said of its file,", () => {
  const OF_THE_SHEET = /worth 44:\n {2}sheet\.js: .*add this to the end of sheet\.js/s;

  test("and not of a draft's", async () => {
    const files = {
      "game.js": RIGHT,
      "sheet.js": "export const tally = (sheet) => sheet.strikes.pins;",
      "a.test.js": 'import { tally } from "./sheet.js"; expect(tally(sheet)).toBe(300)',
    };
    await expect(reportIn(files, ".")).rejects.toThrow(OF_THE_SHEET);
  });

  test("and not of a helper's", async () => {
    const files = {
      "bowling.js": `export ${BY_BALLS.replace("score", "count")}`,
      "sheet.js": `import { count } from "./bowling.js";
        export const score = (sheet) => count(sheet.frames.pins);`,
    };
    await expect(reportIn(files, ".")).rejects.toThrow(OF_THE_SHEET);
  });
});

describe("a class with the names of the one that passes, but no bonus,", () => {
  const OTHER = UNBEGUN.replace("Game", "Frame");

  test("is named as not checked", async () => {
    const { ok, others } = await reportIn({ "game.js": RIGHT, "mine.js": OTHER }, ".", QUICK);
    expect([ok, others]).toEqual([true, [expect.stringMatching(/^mine.js: new Frame/)]]);
  });

  test("is not, if it is a helper", async () => {
    const user = RIGHT.replace("score() {", "score() { new Frame().score();");
    const report = await reportIn({ "game.js": `${user}\n${OTHER}` }, ".", QUICK);
    expect([report.ok, report.others]).toEqual([true, undefined]);
  });
});

test.each([
  ["game.js", "old/game.js", UNBEGUN],
  ["game.js", "old/game_v1.js", UNBEGUN.replace("return", "retrun")],
])("%s is not held back by %s and the tests that it kept", async (file, copy, code) => {
  const testOf = (path) => `import { Game } from "./${path.split("/").at(-1)}"; ${TEST}`;
  const files = { [file]: RIGHT, "a.test.js": testOf(file), [copy]: code };
  const report = await reportIn({ ...files, "old/a.test.js": testOf(copy) }, ".", QUICK);
  expect(report).toMatchObject({ ok: true, file });
});

describe("a model answer with tests of its own", () => {
  const beside = (game) => ({
    "game.js": game,
    "game.test.js": `import { Game } from "./game.js"; ${TEST}`,
    "solved/game.js": RIGHT,
    "solved/game.test.js": `import { Game } from "./game.js"; ${TEST.replace("toBe(1)", "toBe(300)")}`,
  });

  test("does not pass for a learner's that is unbegun", () =>
    expect(reportIn(beside(UNBEGUN), ".", QUICK)).rejects.toThrow(
      /solved.game.js .*# passes\n.*game.js .*# fails$/,
    ));

  test("however many answers there are", async () => {
    const { "solved/game.test.js": tests, ...files } = beside(UNBEGUN);
    for (const folder of ["solved", "b", "c", "d"])
      Object.assign(files, { [`${folder}/game.js`]: RIGHT, [`${folder}/game.test.js`]: tests });
    await expect(reportIn(files, ".", QUICK)).rejects.toThrow("# fails");
  });

  test("nor for one that does not load", () =>
    expect(reportIn(beside(UNBEGUN.replace("return", "retrun")), ".", QUICK)).rejects.toThrow(
      "The tests are of Game in game.js, but that could not be judged",
    ));

  test("leaves a pass alone, if the learner's is right too", async () =>
    expect((await reportIn(beside(RIGHT), ".", QUICK)).ok).toBe(true));

  test("is not held back by another kata's class of its name", async () => {
    const files = beside("export class Game { roll(pins) {} winner() { return 0; } } // strike");
    expect(await reportIn(files, ".", QUICK)).toMatchObject({ ok: true, file: "solved/game.js" });
  });
});

test("the kata's names do not fail a folder whose solution in another language is right", async (context) => {
  needs(context, "python3");
  const files = {
    ...GAMES.Python("pins = pins or 1"),
    "test_game.py":
      "from game import Game\ngame = Game(); game.roll(10); assert game.score() == 300",
    "lane.js": RIGHT.replace("Game", "Lane").replace("score()", "total()"),
    "lane.test.js": "lane = new Lane(); lane.roll(10); expect(lane.total()).toBe(300)",
  };
  await expect(reportIn(files, ".", QUICK)).rejects.toThrow(
    /game.py .*# fails\n.*lane.js .*# passes$/,
  );
});

test("a function that is exported on a class is not named as another scorer than itself", async () => {
  const source = `class Lane {}\n${BY_BALLS}\nmodule.exports = Lane;\nmodule.exports.score = score;`;
  const report = await reportIn({ "lane.js": source }, ".", { ...QUICK, function: "score" });
  expect([report.ok, report.others]).toEqual([true, undefined]);
});
