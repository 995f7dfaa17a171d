// Runs the built command, as a user does.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";

export const local = (path) => fileURLToPath(new URL(path, import.meta.url));
export const BIN = local("../dist/main.js");
export const NODE = process.execPath;
export const RULES = 1857;
/** For a test of how a solution is called, which the kata's own examples show. */
export const QUICK = ["--suite", "kata"];
// Colour libraries turn themselves on in CI, but a pipe must get no colour there either.
export const ENV = {
  ...process.env,
  PATH: pythonFolder() + delimiter + process.env.PATH,
  CI: "true",
  NO_COLOR: "",
  PYTHONDONTWRITEBYTECODE: "",
};

/** A version manager's shim takes longer to start than Python does. */
function pythonFolder() {
  const { stdout } = spawnSync("python3", ["-c", "import sys; print(sys.executable)"], {
    encoding: "utf8",
  });
  return dirname(stdout?.trim() || NODE);
}

const VERSION = { python3: "-V", javac: "-version", dotnet: "--list-sdks", ruby: "-v", ps: "-V" };
const known = new Map();

/** Skips a test where a program is not installed, and says so. .ci/run fails on any skip. */
export function needs({ skip, task }, program) {
  if (!program) return;
  if (!known.has(program)) {
    const { error, stdout, stderr } = spawnSync(program, [VERSION[program]], { encoding: "utf8" });
    known.set(program, !error && (program === "ps" || /\d\.\d/.test(stdout + stderr)));
    if (!known.get(program))
      console.warn(`Skipping the tests in ${task.file.name} that need ${program}.`);
  }
  skip(!known.get(program), `needs ${program}`);
}

/** The program that some files need, if Node will not do. */
export function toolchainOf(files) {
  const programs = { py: "python3", java: "javac", cs: "dotnet", rb: "ruby" };
  return Object.keys(files)
    .map((name) => programs[name.split(".").at(-1)])
    .find(Boolean);
}

export function folder(files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "kata-"));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
  return cwd;
}

/** Every run must leave the solution's folder as it was, and no scratch files. */
export function kata(args, files, { env, ...options } = {}) {
  const [cwd, TMPDIR] = [folder(files), folder()];
  const listing = () => readdirSync(cwd, { recursive: true }).sort();
  const before = listing();
  const result = spawnSync(NODE, [BIN, ...args], {
    cwd,
    encoding: "utf8",
    env: { ...ENV, TMPDIR, ...env },
    ...options,
  });
  expect([listing(), readdirSync(TMPDIR)]).toEqual([before, []]);
  return result;
}

export function report(args, files, options) {
  const { stdout, stderr, status } = kata(["--reporter", "json", ...args], files, options);
  expect(stderr).toBe("");
  return { status, ...JSON.parse(stdout) };
}

/** The message of a run that must be exit 2. */
export function refusal(args, files, options) {
  const { stdout, stderr, status } = kata(args, files, options);
  expect([stdout, status]).toEqual(["", 2]);
  return stderr;
}
