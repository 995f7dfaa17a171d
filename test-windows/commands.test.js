import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { emptyProject, read } from "../test/project.js";
import { boot, inWindows, TOOLS } from "./wine.js";

const KATA = ["tenpin-kata", "--timeout", "60"];
const example = (name) => read(`packages/kata-harness/examples/${name}`);
const passed = (text) => ({ status: 0, output: expect.stringContaining(text) });

function project(files = {}) {
  const { cwd, write } = emptyProject();
  for (const [name, text] of Object.entries(files)) write(name, text);
  return cwd;
}

beforeAll(boot);

test("the scorekeeper saves a game that is added and one that is played, and ranks them", () => {
  const cwd = project();
  expect(inWindows(["tenpin", "add", "Zoë", "XXXXXXXXXXXX"], { cwd })).toEqual(passed("Saved"));
  const input = "9\r\n0\r\n".repeat(10);
  expect(inWindows(["tenpin", "play", "Bo"], { cwd, input })).toEqual(passed("Saved"));
  const { output } = inWindows(["tenpin", "stats"], { cwd });
  expect(output).toMatch(/^Zoë +1 +300 .*^Bo +1 +90 /ms);
});

test("a pattern is expanded, and TypeScript and Python are judged", () => {
  const cwd = project({
    "my class (1)/ann/bowling.py": example("bowling.py"),
    "my class (1)/bo/bowling.ts": example("mistaken.js").replace("(line)", "(line: string)"),
  });
  expect(inWindows([...KATA, "My Class (1)\\*"], { cwd })).toEqual({
    status: 1,
    output: expect.stringMatching(/ann +Python .* passed\n.*bo +TypeScript .* failed/),
  });
});

test("a .cmd program is started, by its name alone", () => {
  const cwd = project({
    "bowling.js": example("mistaken.js"),
    "main.js": `import { readFileSync } from "node:fs";
      import { score } from "./bowling.js";
      for (const line of readFileSync(0, "utf8").trim().split("\\n")) console.log(score(line));`,
    "scorer.cmd": "@node main.js\r\n",
  });
  expect(inWindows([...KATA, "--suite", "kata", "--", "./scorer"], { cwd })).toEqual(
    passed("kata: 14 passed"),
  );
});

test("Python is found where there is only py", () => {
  const cwd = project({
    "bowling.py": example("bowling.py"),
    "bin/py.cmd": `@if not %~1==-3 exit 1\r\n@"${join(TOOLS, "python.exe")}" %2 %3 %4\r\n`,
  });
  const check = (path) => inWindows([...KATA, "--suite", "kata", "."], { cwd, path });
  expect(check(cwd)).toEqual({ status: 2, output: expect.stringContaining("Install Python") });
  expect(check(join(cwd, "bin"))).toEqual(passed("kata: 14 passed"));
});

test("an endless loop is stopped", () => {
  const hang = '(line) { while (line.includes("X"));';
  const cwd = project({ "bowling.js": example("mistaken.js").replace("(line) {", hang) });
  expect(inWindows(["tenpin-kata", "--suite", "kata", "."], { cwd })).toEqual({
    status: 1,
    output: expect.stringContaining("timed out"),
  });
});
