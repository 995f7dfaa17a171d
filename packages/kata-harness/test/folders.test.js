import { expect, test } from "vitest";
import { kata, QUICK, report, reportIn } from "./kata.js";
import { BY_BALLS, COUNT, GAMES, onMissSpare } from "./solutions.js";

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
      "node_modules/a",
      "dist",
      "bin",
      "target",
      ".git",
    ].map((at) => `${at}/game.js`),
    ...[
      "game.test.js",
      "gameSpec.js",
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

test("a stub is not blamed while another file does not load", async () => {
  const files = { "bowling.js": TRAP, "stub/bowling.js": "export const score = (pins) => 0" };
  await expect(reportIn(files, ".")).rejects.toThrow(/^Cannot load bowling.js.*not judged/s);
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

test("of several solutions, one is checked and the rest are named", async () => {
  expect(await reportIn({ "a/bowling.js": WRONG, "b/game.js": RIGHT }, ".", QUICK)).toMatchObject({
    file: "b/game.js",
    others: ["a/bowling.js: score(line)"],
  });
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

test("a solution whose tests show a notation of its own is not judged in ours", async () => {
  const source = `${COUNT}export const score = (line) => count(line.replaceAll("X*", "Y").replaceAll("X", "?").replaceAll("Y", "X"))`;
  const testing = (strike) => ({
    "bowling.js": source,
    "a.test.js": `score("${`${strike} `.repeat(12)}")`,
  });
  await expect(reportIn(testing("X*"), ".")).rejects.toThrow(/notation of its own.*X\* X\*/);
  expect((await reportIn(testing("X"), ".", QUICK)).ok).toBe(false);
  const inPipes = { ...testing(""), "a.test.js": `score("${"X|".repeat(10)}|XX")` };
  expect((await reportIn(inPipes, ".", QUICK)).ok).toBe(false);
});

const CLASS = {
  "ann/game.js": RIGHT,
  "bo/bowling.js": WRONG,
  "cy/notes.txt": "",
  "di.mjs": `export ${BY_BALLS}`,
};

test("a class gets a row each, and one that cannot run costs only its own", () => {
  const { stdout, status } = kata(["ann", "bo", "cy", "di.mjs"], CLASS);
  expect(stdout.split("\n")).toEqual([
    "Solution  Language    Verdict    First mistake",
    "ann       JavaScript  ✓ passed",
    "bo        JavaScript  ✗ failed   Ten pins on a second ball is a spare: -/ -- -- -- -- -- -- -- -- --    expected 10, got 1",
    expect.stringMatching(/^cy {20}✗ not run {2}There is no solution in cy/),
    "di.mjs    JavaScript  ✓ passed",
    "",
    "2 passed, 1 failed, 1 not run",
    "",
  ]);
  expect(status).toBe(2);
});

test.each([
  [["ann", "di.mjs"], 0, [{ path: "ann", ok: true, file: "game.js" }, { path: "di.mjs" }]],
  [["bo", "ann"], 1, [{ path: "bo", ok: false }, { ok: true }]],
  [["cy", "ann"], 2, [{ path: "cy", error: expect.any(String) }, { ok: true }]],
])(
  "the JSON for %j has each report, and the exit code is the highest",
  (paths, status, solutions) => {
    expect(report(paths, CLASS)).toMatchObject({ status, ok: status === 0, solutions });
  },
);

test("JUnit has the path in each suite's name", () => {
  const { stdout } = kata(["ann", "cy", "--reporter", "junit"], CLASS);
  expect(stdout.match(/(?<=<testsuite name=")[^"]+/g)).toEqual(["ann: kata", "ann: rules", "cy"]);
  expect(stdout).toMatch(/<error message="There is no solution/);
});
