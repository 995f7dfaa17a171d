// Checks a solution: by a call where that will do, and by the built command where only it shows.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import { checkPath } from "../src/check/path.js";
import { cellsOf, wholeGame } from "../src/games/cells.js";
import { Clock } from "../src/process/clock.js";
import { toReport } from "../src/reporters/json.js";
import { openPath } from "../src/solutions/source/open.js";
import { readingsOf } from "../src/solutions/source/readings.js";

export const local = (path) => fileURLToPath(new URL(path, import.meta.url));
export const BIN = local("../dist/main.js");
export const NODE = process.execPath;
export const RULES = 1857;
/** For a test of how a solution is called, which the kata's own examples show. */
export const QUICK = { suites: ["kata"] };
/** So long that no answer is late on a busy machine. */
export const PATIENT = 60_000;

export function folder(files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "kata-"));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
  return cwd;
}

const listing = (path) => readdirSync(path, { recursive: true }).sort();

/** The report on a file or a folder. It rejects where the command would exit with 2. */
export async function reportOn(path, plan = {}) {
  return toReport(await checkPath(path, { timeout: PATIENT, ...plan }));
}

/** The same, for a path among some files, which the check must leave as they were. */
export async function reportIn(files, path, plan) {
  const cwd = folder(files);
  const before = listing(cwd);
  return reportOn(join(cwd, path), plan).finally(() => expect(listing(cwd)).toEqual(before));
}

/** Whether a path among some files passes; or, if it is not judged, the message. */
export function okOrWhyNot(files, path = ".") {
  return reportIn(files, path).then(
    ({ ok }) => ok,
    ({ message }) => message,
  );
}

/** The test that would be printed for a game with all kinds of frame, were the solution to fail it. */
export async function testFor(path, wishes, title) {
  const opened = await openPath(path, new Clock(PATIENT));
  return testIn(opened, wishes, title).finally(opened.close);
}

/** The same, for a path that is built and open. */
export async function testIn(opened, wishes = {}, title = "a whole game") {
  const [{ solution }] = await readingsOf(opened, wishes, new Clock(PATIENT));
  const game = wholeGame("X 7/ 9- -- -- -- -6 X X X81");
  const finding = { rule: { title }, game, cells: cellsOf(game), expected: game.total };
  const { spelling } = await solution.spellingAmong(solution.spellings);
  return solution.testFor(finding, spelling);
}

/** Runs the command, which must leave the solution's folder as it was, and no scratch files. */
export function kata(args, files, { env, ...options } = {}) {
  const [cwd, TMPDIR] = [folder(files), folder()];
  const before = listing(cwd);
  const result = spawnSync(NODE, [BIN, ...args], {
    cwd,
    encoding: "utf8",
    // Colour libraries turn themselves on in CI, but a pipe must get no colour there either.
    env: { ...process.env, CI: "true", NO_COLOR: "", PYTHONDONTWRITEBYTECODE: "", TMPDIR, ...env },
    ...options,
  });
  expect([listing(cwd), listing(TMPDIR)]).toEqual([before, []]);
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
