// When is a score in text what its code means to give?
import { expect, test } from "vitest";
import { QUICK, reportIn } from "./kata.js";
import { COUNT, PYTHON, SUM_BALLS } from "./solutions.js";
import { needs, toolchainOf } from "./toolchains.js";

const inPython = (code) => ({ "a.py": `from lib import add_up, read\n${code}`, "lib.py": PYTHON });

// biome-ignore format: a solution to a line reads best
const MEANT = {
  "a function that is annotated so": (less) => ({ "a.ts": `${COUNT} export function total(line: string): string { return String(count(line) - ${less}); }` }),
  "a promise that is annotated so": (less) => ({ "a.ts": `${COUNT} export const total = async (line: string): Promise<string> => String(count(line) - ${less});` }),
  "Python that is annotated so": (less) => inPython(`def score(line: str) -> str:\n  return str(add_up(read(line)) - ${less})`),
  "a field that starts as text": (less) => ({ "a.mjs": `${COUNT} export class Game { total = ""; play(line) { this.total = String(count(line) - ${less}); } }` }),
  "a function that pads it": (less) => ({ "a.ts": `${COUNT} export const total = (line: string): string => String(count(line) - ${less}).padStart(3);` }),
  "a row of running totals": (less) => ({ "a.mjs": `${COUNT} export const totals = (line) => ["", String(count(line) - ${less})];` }),
};

test.for(Object.keys(MEANT))("%s may give its score as text", async (name, context) => {
  const files = MEANT[name]("0");
  const [path] = Object.keys(files);
  needs(context, toolchainOf([path]));
  expect((await reportIn(files, path, QUICK)).ok).toBe(true);

  const { failures } = await reportIn(MEANT[name]('(line[0] == "X")'), path, QUICK);
  expect(failures[0]).toMatchObject({
    expected: 10,
    got: 9,
    test: expect.stringContaining('"10"'),
  });
});

// biome-ignore format: a solution to a line reads best
test.for([
  ["declares nothing", { "a.mjs": `${COUNT} export const total = (line) => String(count(line));` }],
  ["declares only a helper's text", { "a.ts": `${COUNT} export function total(line: string) { return ((n): string => String(n))(count(line)); }` }],
  ["declares a number", inPython("def score(line: str) -> int:\n  return str(add_up(read(line)))")],
])("code that %s is told to give a number", async ([, files], context) => {
  const [path] = Object.keys(files);
  needs(context, toolchainOf([path]));
  const { failures } = await reportIn(files, path, QUICK);
  expect(failures.map(({ rule }) => rule)).toEqual(["A score must be a number, and not text"]);
});

test("a field that holds text only in a foreign spelling is tested for a number", async () => {
  const source = `const sum = (balls) => { ${SUM_BALLS} };
    export class Game { play(balls) { this.total = sum(balls) + (balls[0] === 10); } }`;
  const { failures } = await reportIn({ "a.mjs": source }, ".", QUICK);
  expect(failures[0].test).toContain("expect(game.total).toBe(10);");
});
