// Each load of JavaScript starts with none of the solution's globals, and all of its packages'.
import { expect, test } from "vitest";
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
