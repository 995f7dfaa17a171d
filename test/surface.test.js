// What programs written against a release depend on. Adding to it is a feature. Changing or
// removing any of it is a break, which no release may make.
import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { folder } from "../apps/cli/test/tenpin.js";
import { parse } from "../packages/core/dist/esm/index.js";
import { cellsOf } from "../packages/kata-harness/src/games/cells.js";
import { asText, spellingNamed } from "../packages/kata-harness/src/games/spellings.js";
import { programsIn } from "./examples.js";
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
  ["core", "BowlingError,cardRows,explainFrame,format,formatCard,newGame,parse,roll,score"],
  ["kata-harness", "check"],
])("the exports of %s", (name, exports) => {
  const script = `import("@tenpin/${name}").then((all) => console.log(Object.keys(all).join()))`;
  expect(linkedProject().output(`node -e '${script}'`).trim()).toBe(exports);
});

test("the released types, and the core's examples, compile under strict", () => {
  const { write, run } = linkedProject();
  const fixtures = ["core-types.ts", "harness-types.ts"].map((file) =>
    read(`test/fixtures/${file}`),
  );
  for (const [index, text] of [...fixtures, ...programsIn("packages/core/README.md")].entries()) {
    write(`program-${index}.ts`, text);
  }
  expect(run(`${TSC} program-*.ts`)).toMatchObject({ stdout: "", status: 0 });
});

test.each([
  ["tenpin", "--version --help"],
  ["tenpin score", "--notation --json --help"],
  ["tenpin card", "--notation --name --help"],
  ["tenpin play", "--games --continue --resume --plain --file --help"],
  ["tenpin add", "--notation --total --date --file --help"],
  ["tenpin history", "--since --until --last --json --file --help"],
  ["tenpin stats", "--since --until --last --min-games --handicap --json --file --help"],
  [
    "tenpin-kata",
    "--version --all --function --roll --suite --spelling --reporter --timeout --list --help",
  ],
])("the flags of %s", async (command, flags) => {
  const asked = `${command} --help`;
  const isKata = command === "tenpin-kata";
  const help = isKata ? linkedProject().output(asked) : (await folder().paste(asked)).stdout;
  expect(help.match(/(?<=^ {2}(?:-\w, )?)--[\w-]+/gm).join(" ")).toBe(flags);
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
    "tenpin stats --json --handicap 90/220",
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
      ...["strikeRate", "spareRate", "openRate"].flatMap((rate) =>
        under(`bowlers[].${rate}.`, "made", "chances"),
      ),
      ...under("bowlers[].", "firstBall", "highSeries: null", "handicap"),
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
      ...[...under("steps[].", "name: string", "passed", "failed"), "next: string"],
      ...under("failures[].", "rule: string", "input: string", "expected", "got"),
      ...under("failures[].", "step: string", "test: string"),
      ...["called: string", "file: string", "language: string"],
    ],
  ],
  [
    "tenpin-kata --reporter json --suite kata nothing wrong.js",
    ["ok: boolean", ...under("solutions[].", "path: string", "error: string")],
  ],
  [
    "tenpin-kata --reporter json --suite kata wrong.js nothing",
    [
      "ok: boolean",
      ...under("solutions[].", "path: string", "ok: boolean", "spelling: string"),
      ...under("solutions[].suites[].", "name: string", "passed", "failed"),
      ...under("solutions[].steps[].", "name: string", "passed", "failed"),
      ...under(
        "solutions[].",
        "next: null",
        "failures[]: undefined",
        "called: string",
        "file: string",
        "language: string",
      ),
    ],
  ],
  ["tenpin-kata --list | head -n 1", ["input: string", "expected: number"]],
])("the JSON of %s", (command, expected) => {
  const { write, run } = linkedProject();
  write("bowler.txt", `${read("apps/cli/test/fixtures/bowler-1.0.0.txt")}a bad row\n`);
  write("wrong.js", read("packages/kata-harness/examples/mistaken.js"));
  expect(fields(JSON.parse(run(command).stdout))).toEqual(expected);
});

const GAME = "XXXXXXXXXXXX";
test.each([
  ["tenpin --help", 0],
  [`tenpin score ${GAME}`, 0],
  ["tenpin score X", 1],
  ["tenpin score 78", 1],
  ["tenpin score '10 9-'", 1],
  ["tenpin card X", 0],
  ["tenpin card 78", 1],
  [`tenpin add Ann ${GAME}`, 0],
  ["tenpin add Ann", 2],
  ["tenpin add Ann X", 1],
  ["tenpin add Ann 187", 1],
  ["tenpin add Ann --total 187", 0],
  [`tenpin add =Ann ${GAME}`, 2],
  [`tenpin add Ann ${GAME} --date soon`, 2],
  [`tenpin add Ann ${GAME} --file other.json`, 2],
  [`tenpin play Ann --resume ${GAME}`, 0],
  [`tenpin play Ann Bo --resume ${GAME} --resume ${GAME}`, 0],
  [`tenpin play Ann Bo --resume ${GAME}`, 2],
  [`tenpin play Ann --resume X --resume ${GAME}`, 0],
  ["tenpin play Ann --resume X", 1],
  ["tenpin play Ann Ann", 2],
  ["tenpin play A B C D E F G H I", 2],
  ["tenpin play --continue", 2],
  ["tenpin history", 0],
  ["tenpin history Nobody", 0],
  ["tenpin stats", 0],
  ["tenpin history --file bad.txt", 1],
  ["tenpin stats --file bad.txt", 1],
  ["tenpin stats --file .", 2],
])("%s, with no input, exits with %i", async (command, status) => {
  const { cwd, paste } = folder();
  writeFileSync(`${cwd}/bad.txt`, `${read("apps/cli/test/fixtures/bowler-1.0.0.txt")}a bad row\n`);
  writeFileSync(`${cwd}/other.json`, "{}\n");
  expect((await paste(command)).status).toBe(status);
});

test("a lane's piped entries, with u and edit, print what they did in 1.1.0", async () => {
  const [entries, output] = ["entries", "output-1.1.0"].map((name) =>
    read(`apps/cli/test/fixtures/lane-${name}.txt`),
  );
  const args = ["Zoë", "Lee; Al", "--resume", "7/", "--resume", "9-"];
  expect(await folder().play(args, entries)).toMatchObject({ stdout: output, status: 0 });
});

test("a stopped lane's last line is the command that carries it on", async () => {
  const { stderr } = await folder().play(["Ann Lee", "Bo"], "X\n7\n");
  expect(stderr).toMatch(/\n {2}tenpin play 'Ann Lee' Bo --resume X --resume 7\n$/);
});

test.each([
  ["tenpin nonsense", 2],
  ["echo X | tenpin play Ann", 1],
  ["tenpin-kata", 0],
  ["tenpin-kata nearly.js --suite kata", 0],
  ["tenpin-kata stub.js --suite kata", 1],
  ["tenpin-kata nearly.js stub.js --suite kata", 1],
  ["tenpin-kata stub.js nothing --suite kata", 2],
  ["tenpin-kata nothing", 2],
  ["tenpin-kata --nonsense", 2],
])("%s exits with %i", (command, status) => {
  const { write, run } = linkedProject();
  write("nearly.js", read("packages/kata-harness/examples/mistaken.js"));
  write("stub.js", "export const score = (line) => 0;");
  expect(run(command).status).toBe(status);
});

/** How each spelling ends a game of `-6`, a strike, and a tenth of strike, 8 and a miss. */
const IN_MARKS = {
  kata: "-6 X X 8-",
  sheet: "-6 X X8-",
  mixed: "-6 X X 8-",
  compact: "-6XX8-",
  pipes: "-6|X|X||8-",
  "frame-marks": '"-6","X","X8-"]',
  "kata-list": '"-6","X","X","8-"]',
  "mixed-list": '"-6","X","X","8-"]',
  "ball-marks": '"-","6","X","X","8","-"]',
};
/** The same for a game whose tenth is a spare and a strike. */
const ENDS_IN_A_SPARE = {
  kata: "5/ X",
  sheet: "5/X",
  mixed: "5/X",
  "mixed-list": '"5/X"]',
  pipes: "5/||X",
};
const respelled = (suffix, miss, strike) =>
  Object.entries(IN_MARKS).map(([name, end]) => [
    name + suffix,
    end.replaceAll("-", miss).replaceAll("X", strike),
  ]);
const IN_NUMBERS = {
  pins: "0,6,10,10,8,0]",
  "pins-line": "0 6 10 10 8 0",
  "pins-commas": "0,6,10,10,8,0",
  "pins-commas-x": "0,6,X,X,8,0",
  "pins-padded": "0,6,10,0,10,8,0]",
  frames: "[0,6],[10],[10,8,0]]",
  "frames-padded": "[0,6],[10,0],[10,8,0]]",
  racks: "[0,6],[10],[10],[8,0]]",
  "racks-padded": "[0,6],[10,0],[10,0],[8,0]]",
  "racks-extra": "[0,6],[10],[10],[8,0]]",
  "racks-extra-padded": "[0,6],[10,0],[10,0],[8,0]]",
  rolls: "0,6,10,10,8,0]",
};
const ending = (name, line) => asText(spellingNamed(name).write(cellsOf(parse(line).game)));

test.each([
  ...respelled("", "-", "X"),
  ...respelled("-zero", "0", "X"),
  ...respelled("-lower", "-", "x"),
  ...respelled("-zero-lower", "0", "x"),
  ...Object.entries(IN_NUMBERS),
])("the spelling %s ends a game with %s", (name, end) => {
  expect(ending(name, `${"12 ".repeat(7)}-6 X X8-`).slice(-end.length)).toBe(end);
});

test.each(Object.entries(ENDS_IN_A_SPARE))("the spelling %s ends in a spare as %s", (name, end) => {
  expect(ending(name, `${"12 ".repeat(9)}5/X`).slice(-end.length)).toBe(end);
});

test("the names of the suites and the reporters", () => {
  const { write, run } = linkedProject();
  write(
    "right.js",
    read("packages/kata-harness/examples/mistaken.js").replace(
      "pins.includes(10)",
      "pins[0] === 10",
    ),
  );
  const report = (name, suites = "kata,rules,validation") =>
    run(`tenpin-kata right.js --suite ${suites} --reporter ${name}`).stdout;
  const names = ["kata", "rules", "validation"];
  expect(JSON.parse(report("json")).suites.map(({ name }) => name)).toEqual(names);
  const junit = report("junit");
  expect(junit.match(/(?<=<testsuite name=")\w+(?="[^>]* time="[\d.]+")/g)).toEqual(names);
  expect(junit).toMatch(/<failure message="[^>]*>[^<]/);
  expect(report("pretty", "kata")).toContain("✓ kata");
});

test("a folder is checked by the members that --roll and --function name", () => {
  const { write, output } = linkedProject();
  write("kata/bowling.js", read("test/fixtures/unusual-names.js"));
  write("kata/bowling-draft.js", "export const score = (frames, strike, spare) => {");
  const flags = "--roll knock --function Sheet.tally --timeout 60 --suite kata --reporter json";
  expect(JSON.parse(output(`tenpin-kata kata ${flags}`))).toMatchObject({
    ...{ ok: true, spelling: "rolls", file: "bowling.js", language: "JavaScript" },
    unloaded: [expect.stringContaining("bowling-draft.js")],
  });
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
