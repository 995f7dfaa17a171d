// Installs what a release ships, outside the checkout, as a user would. This needs the npm registry.
import { execFileSync } from "node:child_process";
import { beforeAll, expect, test } from "vitest";
import { emptyProject, manifest, ROOT, read, TSC } from "../test/project.js";

const CARD = 'tenpin card "X 7/ 9- X -8 8/ -6 X X X81"';
const SLOW = 900_000;
const tarball = (folder) => {
  const { name, version } = manifest(folder);
  return `"${ROOT}release/${name.slice(1).replace("/", "-")}-${version}.tgz"`;
};

function installed(what) {
  const project = emptyProject();
  project.output(`npm install ${what}`);
  return project;
}

function expectScorekeeper({ output }) {
  expect(output(CARD)).toContain("Final score: 167");
  expect(output("tenpin add Ann XXXXXXXXXXXX && tenpin stats")).toContain(
    "Best average: Ann (300)",
  );
}

function expectHarness({ write, output }) {
  const mistaken = read("packages/kata-harness/examples/mistaken.js");
  write(
    "a.ts",
    mistaken
      .replace("(line)", "(line: string): number")
      .replace("pins.includes(10)", "pins[0] === 10"),
  );
  write("a.py", read("packages/kata-harness/examples/bowling.py"));
  for (const file of ["a.ts", "a.py"])
    expect(output(`tenpin-kata ${file}`)).toContain("rules: 964 passed");
}

beforeAll(() => {
  execFileSync(process.execPath, [`${ROOT}scripts/release.js`]);
}, SLOW);

test("the core works from import and from require, with its types", () => {
  const { write, output } = installed(tarball("packages/core"));
  for (const file of ["a.mts", "a.cts"]) write(file, read("test/fixtures/core-types.ts"));
  output(`${TSC} --noEmit false a.mts a.cts`);
  expect(output(`node -p 'require("./a.cjs").perfect'`)).toBe("300\n");
  expect(output(`node -e 'import("./a.mjs").then(({ perfect }) => console.log(perfect))'`)).toBe(
    "300\n",
  );
});

test.each([
  ["publint", "packages/core", "run --strict"],
  ["publint", "packages/kata-harness", "run --strict"],
  ["publint", "apps/cli", "run --strict"],
  ["attw", "packages/core", ""],
  ["attw", "packages/kata-harness", "--profile esm-only"],
])("%s finds nothing wrong with %s", (tool, folder, flags) => {
  const { stdout, status } = emptyProject().run(
    `"${ROOT}node_modules/.bin/${tool}" ${flags} ${tarball(folder)}`,
  );
  expect(status, stdout).toBe(0);
});

test("the scorekeeper's tarball works alone", () =>
  expectScorekeeper(installed(tarball("apps/cli"))));

test("the harness's tarball works alone, with its types", () => {
  const project = installed(tarball("packages/kata-harness"));
  expectHarness(project);
  project.write("types.ts", read("test/fixtures/harness-types.ts"));
  expect(project.run(`${TSC} types.ts`)).toMatchObject({ stdout: "", status: 0 });
});

test("a git URL of the last commit gives both commands", { timeout: SLOW }, () => {
  const project = installed(`"git+file://${ROOT}"`);
  expectScorekeeper(project);
  expectHarness(project);
});

test("npm start works in a fresh clone, with paths from where it is typed", {
  timeout: SLOW,
}, () => {
  const { output } = emptyProject();
  output(`git clone --quiet "${ROOT}" clone`);
  const start = "npm start --silent --prefix clone --";
  expect(output(`${start} score -- -- -- -- -- -- -- -- -- 5/ 5`)).toBe("15\n");
  expect(output(`${start} add Ann XXXXXXXXXXXX && cut -f 24 bowler.txt`)).toMatch(/\n300\n$/);
});
