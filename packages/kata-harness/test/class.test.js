// What a coach gets for several paths.
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { checkPath } from "../src/check/path.js";
import { checkEach, expanded } from "../src/cli/several.js";
import { json } from "../src/reporters/json.js";
import { junit } from "../src/reporters/junit.js";
import { markdown } from "../src/reporters/markdown.js";
import { pretty } from "../src/reporters/pretty.js";
import { folder, kata, local, NODE, PATIENT, report } from "./kata.js";
import { BY_BALLS } from "./solutions.js";

const NASTY = "\\u001b[2J<b>&]]> ```` @all";
const LONG = `learners/${"of-a-very-long-name/".repeat(6)}cy|\`*`;
let rows;

beforeAll(async () => {
  const check = (path) => checkPath(local(path), { timeout: PATIENT });
  rows = [
    { path: "ann", outcome: await check("fixtures/calls/named-export.mjs") },
    { path: "bo", outcome: await check("fixtures/calls/throws-markup.mjs") },
    { path: LONG, error: `There is no solution in ${LONG}.\n\nTry <this>.` },
  ];
});

test("the table has the ladder as columns, and each failure below it, in 100 columns", async () => {
  const lines = (await pretty.several(rows, { colour: false })).split("\n");
  expect(lines.slice(0, 9).map((line) => line.split(/ {2,}/).join("|"))).toEqual([
    "Solution|Language|gutter|open|spare|strike|tenth|Verdict",
    "ann|JavaScript|✓|✓|✓|✓|✓|passed",
    "bo|JavaScript|✓|✓|✗|·|·|failed",
    expect.stringMatching(/^….*\/cy\|`\*\|not run$/),
    "",
    "bo",
    "|Called: score(line)",
    "|Ten pins on a second ball is a spare",
    expect.stringMatching(/^\|-\/ -- .*\|expected 10, got Error: /),
  ]);
  expect(lines.at(-1)).toBe("1 passed, 1 failed, 1 not run");
  expect(lines.filter(({ length }) => length > 100)).toEqual([]);
});

test.each(Object.entries({ pretty, json, junit, markdown }))(
  "in %s the file and the call are named, and nothing steers a terminal",
  async (_, reporter) => {
    const text = await reporter.one(rows[1].outcome, { colour: false });
    for (const part of ["throws-markup.mjs", "score(line)", "\\u001b[2J"])
      expect(text).toContain(part);
    expect(text).not.toMatch(/[^\P{Cc}\n]/u);
  },
);

test("Markdown has the table and a section each, with all that is the learners' set as code", () => {
  const text = markdown.several(rows, {});
  expect(text).toContain("| `bo` | JavaScript | ✓ | ✓ | ✗ | · | · | failed |");
  expect(text).toContain("cy\\|`* `` |  |");
  expect(text).toMatch(/## `bo`\n.*### Ten pins on a second ball.*```javascript\ntest\(/s);
  expect(text).toContain(NASTY);
  const prose = text.replace(/^(`{3,}).*\n[\s\S]*?^\1$/gm, "").replace(/(`+).*?[^`]\1(?!`)/g, "");
  expect(prose).not.toMatch(/[<>@*`]/);
});

describe("JUnit", () => {
  const named = (tag) => junit.several(rows, {}).match(new RegExp(`<${tag} [^>]*`, "g"));

  test("has a case for each of the kata's examples, and for each step of the rules", () => {
    const names = named('testcase classname="bo: rules"').map(
      (tag) => / name="(.*?)"/.exec(tag)[1],
    );
    expect(names).toEqual(["gutter", "open", "spare", "strike", "tenth"]);
    expect(named("testcase")).toHaveLength(2 * (14 + 5) + 1);
  });

  test("has only what Jenkins allows on the root, and times of three decimals", () => {
    expect(named("testsuites")[0]).toMatch(
      /^<testsuites name="tenpin-kata" tests="39" failures="3" errors="1" time="\d+\.\d{3}"$/,
    );
    for (const suite of named("testsuite")) expect(suite).toMatch(/ time="\d+\.\d{3}"/);
  });

  test("has the rule, the game and the test in a failure's body, as text", () => {
    const [, body] = /<failure message="Ten pins[^>]*>([^<]*)<\/failure>/.exec(
      junit.several(rows, {}),
    );
    expect(body).toMatch(/^Ten pins.*-\/ --.*&lt;b&gt;&amp;\]\]&gt;.*toBe\(10\)/s);
  });
});

test("paperwork among the paths is passed over, but not what may be a solution", async () => {
  const names = ["README.md", "LICENSE", "marks.csv", "ann.hs", "bo.md/game.js"];
  const cwd = folder(Object.fromEntries(names.map((name) => [name, ""])));
  const checked = await checkEach(expanded(join(cwd, "*")), async () => ({}));
  expect(checked.map(({ path }) => path.split("/").at(-1))).toEqual(["ann.hs", "bo.md"]);
});

test.each([
  ["class (1)/*", ["class (1)/ann [late]", "class (1)/bo"]],
  ["class (1)/b?", ["class (1)/bo"]],
  ["*/ann [late]/{day}*", ["class (1)/ann [late]/{day} 2"]],
  ["class (1)/cy*", ["class (1)/cy*"]],
])("in %s, only * and ? are wild", (pattern, paths) => {
  const cwd = folder({ "class (1)/ann [late]/{day} 2/game.js": "", "class (1)/bo/game.js": "" });
  expect(expanded(join(cwd, pattern))).toEqual(paths.map((path) => join(cwd, path)));
});

const CLASS = {
  "learners/ann/game.js": `export ${BY_BALLS}`,
  "learners/bo/game.js": "export const score = (pins) => 0 // bowling",
  "cy/notes.txt": "",
};

test.each([
  [
    ["learners/ann", "learners/ann/game.js"],
    0,
    [{ path: "learners/ann", file: "game.js" }, { ok: true }],
  ],
  [["learners/*"], 1, [{ path: "learners/ann" }, { path: "learners/bo", next: "open" }]],
  [["cy", "learners/bo"], 2, [{ path: "cy", error: expect.any(String) }, { ok: false }]],
])(
  "the JSON for %j has each report, and the exit code is the highest",
  (paths, status, solutions) => {
    expect(report([...paths, "--suite", "kata"], CLASS)).toMatchObject({
      status,
      ok: status === 0,
      solutions,
    });
  },
);

test("a program after the paths is run in each folder", () => {
  const program = (body) =>
    `${body}; for (const line of require("fs").readFileSync(0, "utf8").trim().split("\\n")) console.log(score(line));`;
  const files = {
    "ann/main.cjs": program(BY_BALLS),
    "bo/main.cjs": program("const score = () => 0"),
  };
  const flags = ["--suite", "kata", "--spelling", "kata", "--timeout", "60"];
  const { stdout, status } = kata(["ann", "bo", ...flags, "--", NODE, "main.cjs"], files);
  expect(stdout).toMatch(/^ann +(✓ +){5}passed\nbo +✓ +✗ /m);
  expect(status).toBe(1);
});
