// Installs what a release ships, outside the checkout, as a user would. This needs the npm registry.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { emptyProject, manifest, ROOT, read, TSC } from "../test/project.js";
import { expectHarness, expectScorekeeper, ONLINE, SLOW } from "./installed.js";

const tarball = (folder) => {
  const { name, version } = manifest(folder);
  return `"${ROOT}release/${name.slice(1).replace("/", "-")}-${version}.tgz"`;
};

function installed(what) {
  const project = emptyProject(() => ONLINE);
  project.output(`npm install ${what}`);
  return project;
}

beforeAll(() => {
  // A hit in the build's cache would leave this where it is.
  writeFileSync(`${ROOT}packages/core/dist/stale.js`, "");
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

test("a release packs nothing stale", () => {
  const files = emptyProject().output(`tar -tf ${tarball("packages/core")}`);
  expect([files.includes("dist/esm/index.js"), files.includes("stale")]).toEqual([true, false]);
});
