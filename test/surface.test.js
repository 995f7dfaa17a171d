// What programs written against a release depend on. Adding to it is a feature. Changing or
// removing any of it is a break, which no release may make.
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { linkedProject, manifest, ROOT, read, TSC } from "./project.js";

/** The paths of an object's fields, through lists. */
function fields(value, path = "") {
  if (Array.isArray(value)) return fields(value[0], `${path}[]`);
  if (typeof value !== "object" || value === null)
    return [`${path}: ${value === null ? value : typeof value}`];
  return Object.entries(value).flatMap(([key, inner]) =>
    fields(inner, path ? `${path}.${key}` : key),
  );
}

test.each([
  ["core", "BowlingError,explainFrame,format,formatCard,newGame,parse,roll,score"],
  ["kata-harness", "check"],
])("the exports of %s", (name, exports) => {
  const script = `import("@tenpin/${name}").then((all) => console.log(Object.keys(all).join()))`;
  expect(linkedProject().output(`node -e '${script}'`).trim()).toBe(exports);
});

test.each(["core-types.ts", "harness-types.ts"])("%s compiles", (file) => {
  const { write, run } = linkedProject();
  write(file, read(`test/fixtures/${file}`));
  expect(run(`${TSC} ${file}`)).toMatchObject({ stdout: "", status: 0 });
});

test.each([
  ["tenpin", "--version --help"],
  ["tenpin score", "--notation --json --help"],
  ["tenpin card", "--notation --name --help"],
  ["tenpin play", "--resume --plain --file --help"],
  ["tenpin add", "--notation --date --file --help"],
  ["tenpin history", "--json --file --help"],
  ["tenpin stats", "--json --file --help"],
  ["tenpin-kata", "--version --function --suite --spelling --reporter --timeout --list --help"],
])("the flags of %s", (command, flags) => {
  const help = linkedProject().output(`${command} --help`);
  expect(help.match(/(?<=^ {2}(?:-\w, )?)--\w+/gm).join(" ")).toBe(flags);
  expect(help).toContain("Examples:");
});

test.each([
  ["tenpin", "apps/cli"],
  ["tenpin-kata", "packages/kata-harness"],
])("%s --version is its package's", (command, folder) => {
  expect(linkedProject().output(`${command} --version`).trim()).toBe(manifest(folder).version);
});

const SKIPPED = ["skipped[].line: number", "skipped[].message: string"];
const under = (path, ...names) =>
  names.map((name) => `${path}${name.includes(":") ? name : `${name}: number`}`);
test.each([
  [
    "tenpin score --json X 52",
    [
      ...under("", "input: string", "score: null"),
      ...under("frames[].balls[].", "pins", "mark: string", "foul: boolean", "split: boolean"),
      ...under("frames[].", "kind: string", "bonus[]", "score", "total"),
      ...under("", "total", "max", "strikes", "spares", "finished: boolean"),
      ...under("next.", "frame", "ball", "standing"),
    ],
  ],
  [
    "tenpin score --json 78",
    [
      "input: string",
      "score: null",
      ...under("problem.", "code: string", "message: string", "start", "end"),
    ],
  ],
  [
    "tenpin history --json",
    [...under("games[].", "name: string", "date: string", "marks: string", "score"), ...SKIPPED],
  ],
  [
    "tenpin stats --json",
    [
      ...under(
        "bowlers[].",
        "name: string",
        "games",
        "pins",
        "average",
        "high",
        "strikes",
        "spares",
      ),
      ...["mostStrikes[]: string", "bestAverage[]: string", ...SKIPPED],
    ],
  ],
  [
    "tenpin-kata --reporter json wrong.js",
    [
      ...[
        "ok: boolean",
        "spelling: string",
        ...under("suites[].", "name: string", "passed", "failed"),
      ],
      ...under("failures[].", "rule: string", "input: string", "expected", "got"),
    ],
  ],
  ["tenpin-kata --list | head -n 1", ["input: string", "expected: number"]],
])("the JSON of %s", (command, expected) => {
  const { write, run } = linkedProject();
  write("bowler.txt", `${read("apps/cli/test/fixtures/bowler-1.0.0.txt")}a bad row\n`);
  write("wrong.js", read("packages/kata-harness/examples/mistaken.js"));
  expect(fields(JSON.parse(run(command).stdout))).toEqual(expected);
});

test("the extension's setting", () => {
  expect(manifest("apps/vscode").contributes.configuration.properties).toMatchObject({
    "tenpin.enabled": { type: "boolean", default: true, scope: "language-overridable" },
  });
});

test("a git install has the dependencies of both commands", () => {
  const [cli, harness] = ["apps/cli", "packages/kata-harness"].map(manifest);
  expect(manifest(".").dependencies).toEqual({ ...cli.dependencies, ...harness.dependencies });
});

test("the core is at most 6 KB in a browser bundle, and nothing at all if unused", () => {
  const bundle = (contents) =>
    buildSync({
      stdin: { contents, resolveDir: `${ROOT}apps/cli` },
      ...{ bundle: true, minify: true, format: "esm", platform: "browser", write: false },
    }).outputFiles[0].text;
  expect(gzipSync(bundle('export * from "@tenpin/core"')).length).toBeLessThanOrEqual(6000);
  // Bundled as source, so that package.json's word on side effects is not simply believed.
  expect(bundle(read("packages/core/dist/esm/index.js").replace(/^export \{[^}]*\};/m, ""))).toBe(
    "",
  );
});
