import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { folder, kata, QUICK, reportIn, reportOn } from "./kata.js";
import { BY_BALLS, COUNT, GAMES, onMissSpare, SUM_BALLS } from "./solutions.js";

const RIGHT = GAMES.JavaScript()["game.js"];
const WRONG = `export ${onMissSpare("return 1")}`;
/** If it is loaded, the report names it as a file that did not load. */
const TRAP = 'throw new Error("loaded"); function bowling(pins, strike) {}';

test("the scorer is found deep down, and nothing else is run", async () => {
  const traps = [
    ...[
      "test",
      "spec",
      "__tests__",
      "Kata.Tests",
      "UnitTestProject1",
      "node_modules/a",
      "dist",
      "bin",
      "target",
      ".git",
    ].map((at) => `${at}/game.js`),
    ...[
      "game.test.js",
      "gameSpec.js",
      "UnitTest1.js",
      "test_game.js",
      "jest.config.js",
      "gulpfile.js",
      ".eslintrc.js",
    ],
  ];
  const files = {
    ...Object.fromEntries(traps.map((name) => [name, TRAP])),
    "deploy.js": 'throw new Error("loaded"); function score() {}',
    "a/b/c/d/e/f/g/h/latest.js": RIGHT,
  };
  const found = await reportIn(files, ".", QUICK);
  expect([found.ok, found.file, found.unloaded]).toEqual([
    true,
    "a/b/c/d/e/f/g/h/latest.js",
    undefined,
  ]);
});

test("a class that says little of bowling is loaded if tests about bowling use it", async () => {
  const files = {
    "tally.js": [
      "function Tally() { this.sum = 0; }",
      "Tally.prototype.add = function (n) { this.sum += n; };",
      "Tally.prototype.read = function () { return this.sum; };",
    ].join("\n"),
    "spec/tally.js": "it('scores a strike', () => { t = new Tally(); t.add(10); t.read(); })",
  };
  expect(await reportIn(files, ".", QUICK)).toMatchObject({ file: "tally.js", next: "spare" });
});

test("so is one in another folder, if it uses a file about bowling and speaks of a score", async () => {
  const files = {
    "src/turn.mjs": `// Two balls at ten pins.
      export class Turn { down = 0; add(pins) { this.down += pins; } total() { return this.down; } }`,
    "src/models/board.mjs": `import { Turn } from "../turn.mjs";
      export class Board {
        turns = [];
        add(count) { this.turns.push(new Turn()); this.turns.at(-1).add(count); }
        total() { const counts = this.turns.map((turn) => turn.total()); ${SUM_BALLS.replaceAll("frame", "turn").replaceAll("balls", "counts")} }
      }`,
    "src/views/page.mjs": 'import "../turn.mjs"; export class Page {} throw new Error("loaded");',
  };
  const report = await reportIn(files, ".", QUICK);
  expect(report).toMatchObject({ ok: true, file: "src/models/board.mjs" });
  expect(report).not.toHaveProperty("unloaded");
});

test("a file that does not load hides no other, and is named", () => {
  const { stdout, status } = kata([".", "--suite", "kata"], {
    "bowling.js": TRAP,
    "src/game.js": RIGHT,
  });
  expect([stdout, status]).toEqual([
    expect.stringMatching(/^Solution: src\/game.js.*Did not load: bowling.js: Error: loaded/s),
    0,
  ]);
});

test("of many files that do not load, three are named and the rest counted", () => {
  const views = [1, 2, 3, 4, 5].map((number) => [`view${number}.js`, TRAP]);
  const files = { ...Object.fromEntries(views), "src/game.js": RIGHT };
  const { stdout } = kata([".", "--suite", "kata"], files);
  expect(stdout.match(/(?<=^Did not load: )[^:,]+/gm)).toEqual([
    ...["view1.js", "view2.js", "view3.js"],
    "2 more",
  ]);
});

test("a file whose extension is no language's is told so", async () => {
  await expect(reportIn({ "game.JS": RIGHT }, "game.JS")).rejects.toThrow(
    "game.JS: by its extension, it is not Python, JavaScript,",
  );
});

test("a stub is not blamed while another file does not load", async () => {
  const files = { "bowling.js": TRAP, "stub/bowling.js": "export const score = (pins) => 0" };
  await expect(reportIn(files, ".")).rejects.toThrow(
    /^Cannot load bowling.js.*not judged.*did not load, see to that first. If not, add this/s,
  );
});

test.each([
  ["throws", "this.frames[0] = [];", /^new Game\(\) fails: TypeError: .* \(game.js:2\)\n/],
  ["exits", "process.exit(3);", /^new Game\(\) fails: a crash/],
])("a constructor that %s is named as the cause", async (_, statement, cause) => {
  const source = RIGHT.replace("{\n", `{\nconstructor() { ${statement} }\n`);
  await expect(reportIn({ "game.js": source }, ".")).rejects.toThrow(cause);
});

test.each([
  ["as it is made", 'exports.Game = class { pins = require("nowhere").list(); }'],
  ["as it scores", 'exports.score = (pins) => require("nowhere").addStrikes(pins);'],
])("code that misses a package only %s is told to see to that", async (_, source) => {
  await expect(reportIn({ "bowling.js": source }, ".")).rejects.toThrow(
    /Cannot find module 'nowhere'.*needs a package or a file that is missing, see to that first/s,
  );
});

test("a draft is not judged while the file that the tests import does not load", async () => {
  const test = 'import { Game } from "./game.js"; new Game().roll(0).score()';
  const files = { "draft.js": RIGHT, "game.js": `${RIGHT} = = =`, "game.test.js": test };
  await expect(reportIn(files, ".")).rejects.toThrow(
    /^Cannot load game.js.*tests are of Game in game.js/s,
  );
});

test("an unfinished solution is judged beside a view that does not load", async () => {
  const files = {
    "view.js": 'import "nowhere"; export function showBowling(pins) {}',
    "bowling.js": "export const score = (pins) => pins.reduce((a, b) => a + b)",
  };
  expect(await reportIn(files, ".", QUICK)).toMatchObject({
    ok: false,
    unloaded: [expect.stringContaining("nowhere")],
  });
});

describe("in a folder of several people's projects", () => {
  const TEST = 'import { Game } from "./game.js"; new Game().roll(1).score()';

  test("one is reported if they agree, and the rest are named", async () => {
    const files = { "ann/bowling.mjs": `export ${BY_BALLS}`, "bo/game.js": RIGHT };
    expect(await reportIn(files, ".", QUICK)).toMatchObject({
      file: "ann/bowling.mjs",
      others: [expect.stringMatching(/^bo\/game.js: new Game/)],
    });
  });

  test("none is if they differ, whoever has tests", async () => {
    const files = { "ann/bowling.js": WRONG, "bo/game.js": RIGHT, "bo/game.test.js": TEST };
    await expect(reportIn(files, ".")).rejects.toThrow(
      /more than one solution.*\n {2}tenpin-kata \S+ann +# fails\n {2}tenpin-kata \S+bo +# passes$/,
    );
  });

  test("nor if one cannot be judged, though only its tests speak of bonuses", async () => {
    const files = {
      "ann/bowling.js": "export const tally = (sheet) => sheet.pins.total;",
      "ann/bowling.test.js": 'test("a strike", () => expect(tally(sheet)).toBe(300))',
      "bo/game.js": RIGHT,
    };
    await expect(reportIn(files, ".", QUICK)).rejects.toThrow(/ann +# cannot be judged/);
  });

  test("but folders that share their tests are one project", async () => {
    const files = {
      "old/bowling.js": WRONG,
      "src/game.js": RIGHT,
      "test/a.js": TEST.replace(".", "../src"),
    };
    expect(await reportIn(files, ".", QUICK)).toMatchObject({ ok: true, file: "src/game.js" });
  });
});

test.each([
  ["TypeScript", "src/game.ts", "lib/game.js"],
  ["TypeScript beside it", "game.ts", "game.js"],
  ["JavaScript", "src/game.js", "lib/game.js"],
])("source in %s is checked, and not its old build", async (_, source, build) => {
  const files = { [source]: GAMES.JavaScript("pins ||= 1")["game.js"], [build]: RIGHT };
  expect(await reportIn(files, ".", QUICK)).toMatchObject({ ok: false, file: source });
});

test("two ways into one class that differ are not judged, and each printed command picks one", async () => {
  const source = `${COUNT}export class Card {
    load(line) { this.line = line; }
    enter(line) { this.line = line.replace("7/", "7-"); }
    total() { return count(this.line); }
  }`;
  const files = { "a.mjs": source };
  const { message } = await reportIn(files, "a.mjs", QUICK).catch((error) => error);
  const hints = [...message.matchAll(/--function (\S+) +# (\w+)/g)];
  expect(hints.map(([, name, verdict]) => [name, verdict])).toEqual([
    ["Card.load", "passes"],
    ["Card.enter", "fails"],
  ]);
  for (const [, name, verdict] of hints)
    expect((await reportIn(files, "a.mjs", { ...QUICK, function: name })).ok).toBe(
      verdict === "passes",
    );
});

test("of two ways into one class that both fail, the one that fits better is reported", async () => {
  const source = `${COUNT}export class Card {
    load(line) { this.line = line.replace("X", "9-"); }
    enter(line) { this.line = line.replace("7/", "7-"); }
    total() { return count(this.line); }
  }`;
  expect(await reportIn({ "a.mjs": source }, "a.mjs", QUICK)).toMatchObject({
    ok: false,
    called: "new Card(), enter(line), total()",
  });
});

test("a solution finds the files beside it, and what it writes changes none", async () => {
  const files = {
    "lib/bowling.cjs": `const fs = require("fs");
      const pins = Number(fs.readFileSync("data/pins.txt")) + Number(fs.readFileSync("more.txt"));
      fs.writeFileSync("data/pins.txt", "4");
      fs.writeFileSync("log.txt", "");
      module.exports = ${BY_BALLS.replace("=== 10", "=== pins")}`,
    "lib/more.txt": "6",
    "data/pins.txt": " 4 ",
  };
  const cwd = folder(files);
  expect((await reportOn(cwd, QUICK)).ok).toBe(true);
  expect([readdirSync(cwd), readFileSync(`${cwd}/data/pins.txt`, "utf8")]).toEqual([
    ["data", "lib"],
    " 4 ",
  ]);
});

test("a script that defines nothing is named, and not run", async () => {
  const script = 'const strike = 10;\nthrow new Error("loaded");';
  await expect(reportIn({ "src/bowling.js": script }, ".")).rejects.toThrow(
    /src.bowling\.js defines nothing that another file could call.* -- PROGRAM$/,
  );
});

describe("a script beside a helper is read, and not run:", () => {
  const helper = "export const totalPins = (balls) => balls.reduce((a, b) => a + b);";
  const beside = (lines) =>
    `import { totalPins } from "./bowling.js";\nthrow new Error("loaded");\n${lines}`;
  const check = (files) => reportIn({ "bowling.js": helper, ...files }, ".", QUICK);

  test.each([
    ["talks of bowling", { "cli/play.js": "if (pins === 10) console.log(strike);" }],
    ["uses the helper", { "play.js": beside("for (const n of all) console.log(sum += n);") }],
  ])("if it %s and may work out the score, the helper is not failed", async (_, files) => {
    await expect(check(files)).rejects.toThrow("play.js may work out the score as it runs");
  });

  test("if it only prints what the helper gives, the helper is failed", async () => {
    const report = await check({ "play.js": beside('console.log("Total: " + totalPins(all));') });
    expect(report).toMatchObject({ ok: false, next: "spare" });
  });
});

test("a class of errors is not called as a scorer", async () => {
  const file = "export class BowlingError extends Error { constructor(pins) { super(pins); } }";
  await expect(reportIn({ "errors.js": file }, ".")).rejects.toThrow("No function or method");
});

test("with no solution, it says what was looked for", async () => {
  await expect(reportIn({ "game.test.js": TRAP, "game.go": "" }, ".")).rejects.toThrow(
    /no solution in .*Looked for Python.*not in tests/,
  );
});

test("a folder of over 2,000 source files is refused", async () => {
  const files = Object.fromEntries(Array.from({ length: 2001 }, (_, at) => [`${at}.js`, TRAP]));
  await expect(reportIn(files, ".")).rejects.toThrow("over 2,000 source files");
});
