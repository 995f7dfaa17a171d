// The global variables of JavaScript: which may be made, and which are left for the next load.
import { describe, expect, test } from "vitest";
import { QUICK, reportIn } from "./kata.js";
import { SUM_BALLS } from "./solutions.js";

const bowling = (roll, head = "") => `${head}
  exports.roll = function (pins) { ${roll}; balls.push(pins); };
  exports.score = function () { ${SUM_BALLS} };`;

test.each([
  'if (typeof balls === "undefined") balls = []',
  "globalThis.balls ??= []",
  "global.balls = global.balls || []",
])("one game for each load passes, if its first ball says %s", async (roll) =>
  expect(await reportIn({ "bowling.js": bowling(roll) }, ".", QUICK)).toMatchObject({ ok: true }),
);

test("a global that a package made once is still there, though a field has its name", async () => {
  const files = {
    "node_modules/page/index.js": 'globalThis.page = { title: "Lane 1" };',
    "bowling.js": bowling("view.page = page", 'require("page"); const view = {}, balls = [];'),
  };
  expect(await reportIn(files, ".", QUICK)).toMatchObject({ ok: true });
});

describe("in a package of modules, a variable that is never declared", () => {
  const SLOPPY = `function score(balls) { count = balls.length; ${SUM_BALLS} }`;
  const check = (files) =>
    reportIn({ "package.json": '{ "type": "module" }', ...files }, ".", QUICK);

  test.each([
    ["CommonJS, which Jest runs", { "bowling.js": `${SLOPPY}\nmodule.exports = score;` }],
    ["a script for a page", { "bowling.js": `PINS = 10;\n${SLOPPY}` }],
    [
      "what CommonJS requires",
      {
        "bowling.js": 'const sum = require("./sum");\nexports.score = (balls) => sum(balls);',
        "sum.js": `module.exports = ${SLOPPY};`,
      },
    ],
  ])("is allowed in %s", async (_, files) =>
    expect(await check(files)).toMatchObject({ ok: true }),
  );

  test.each([
    ["bowling.js", `export ${SLOPPY}`],
    ["bowling.js", `"use strict";\n${SLOPPY}\nmodule.exports = score;`],
    ["bowling.ts", SLOPPY.replace("balls", "balls: number[]")],
  ])("is a mistake in %s that is strict (%#)", async (name, source) =>
    expect(await check({ [name]: source })).toMatchObject({
      failures: [{ got: expect.stringContaining("count is not defined") }],
    }),
  );
});
