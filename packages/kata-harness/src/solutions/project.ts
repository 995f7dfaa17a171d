// Turns a path into code that is built and loaded.
import { readFileSync, statSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { CannotLoad, Driver } from "../languages/driver.js";
import type { Language } from "../languages/language.js";
import { LANGUAGE_NAMES, languageOf } from "../languages/languages.js";
import { CannotStart } from "../process/child.js";
import type { Clock } from "../process/clock.js";
import type { Code } from "./code.js";
import { aboutBowling, type Files, filesIn, MOST_FILES } from "./folder.js";

/** Loading a file runs it, so of a large project only the likeliest are loaded. */
const MOST_LOADED = 40;

/** What a file may do as it is loaded: the sign of it in the source, and in the error. */
const SIDE_EFFECTS = [
  {
    does: "asks for input",
    source: /\binput\(|\bgets\b|stdin|readline|\bprompt\(|\bargv\b/i,
    error: /EOF|nil|timed out|crash|undefined|IndexError|SystemExit|prompt/,
  },
  {
    does: "runs its tests",
    source: /unittest\.main|pytest\.main|\b(?:describe|test|it)\s*[("'A-Z]|\bassert/,
    error: /SystemExit|Assertion|RSpec|\b(?:describe|test|it|expect|vitest)\b/i,
  },
];

export interface Project {
  readonly codes: readonly Code[];
  /** The files that did not load, each with the cause. */
  readonly unloaded: readonly string[];
  /** One of those knows of bonuses or counts to ten, as a controller or a view does not. */
  readonly mayHideScorer: boolean;
  /** These are never run. */
  readonly tests: readonly string[];
  close(): void;
}

export async function openProject(path: string, clock: Clock): Promise<Project> {
  const { files, sources, tests, nameOf } = filesAt(path);
  const codes: Code[] = [];
  const troubles = new Map<string, string>();
  const drivers: Driver[] = [];

  async function open(language: Language, own: readonly string[]): Promise<void> {
    const { launch, parts } = await language.build(
      own,
      sources.filter((file) => languageOf(file) === language),
    );
    const driver = new Driver(launch);
    drivers.push(driver);
    for (const part of parts) {
      const error =
        "error" in part ? part.error : await tryLoading(driver, part.target, language, clock);
      if (error) troubles.set(part.file, error);
      else if ("target" in part) codes.push({ name: nameOf(part.file), language, part, driver });
    }
  }

  for (const language of new Set(files.map(languageOf) as Language[])) {
    const own = files.filter((file) => languageOf(file) === language);
    await open(language, own).catch((error: Error) => {
      const advice =
        error instanceof CannotStart
          ? ` Install ${language.toolchain}, and put it on the PATH.`
          : "";
      troubles.set(own[0] as string, error.message + advice);
    });
  }
  return {
    codes: codes.toSorted((a, b) => files.indexOf(a.part.file) - files.indexOf(b.part.file)),
    unloaded: files
      .filter((file) => troubles.has(file))
      .map((file) => `${nameOf(file)}: ${troubles.get(file)}`),
    mayHideScorer: [...troubles.keys()].some((file) =>
      /strike|spare|\b10\b/i.test(readFileSync(file, "utf8")),
    ),
    tests,
    close: () => drivers.forEach((driver) => void driver.stop()),
  };
}

/** The files to load, and all those that they may need. */
function filesAt(path: string): Files & { files: string[]; nameOf(file: string): string } {
  const full = resolve(path);
  const stats = statSync(full, { throwIfNoEntry: false });
  if (!stats) throw new Error(`Cannot load ${path}: there is no such file or folder.`);
  if (stats.isDirectory()) {
    const found = filesIn(full);
    if (!found) {
      throw new Error(
        `${path} has over ${MOST_FILES.toLocaleString("en")} source files. Name the solution's own folder, or its file.`,
      );
    }
    const files = aboutBowling(found.sources).slice(0, MOST_LOADED);
    if (files.length > 0) return { ...found, files, nameOf: (file) => relative(full, file) };
    throw new Error(
      `There is no solution in ${path}. Looked for ${LANGUAGE_NAMES} about bowling, but not in tests, build scripts, dependencies, build output or hidden folders. Name the file; or, for another language, run a program: tenpin-kata -- PROGRAM`,
    );
  }
  const language = stats.isFile() && languageOf(full);
  if (!language) {
    throw new Error(
      `Cannot load ${path}: it is not ${LANGUAGE_NAMES}. Run any other program like this: tenpin-kata -- PROGRAM`,
    );
  }
  const root = language.rootOf?.(full);
  const near = root ? [filesIn(root), filesIn(dirname(full), false)] : [];
  const sources = near.flatMap((found) => found?.sources ?? []);
  return { files: [full], sources, tests: [], nameOf: () => path };
}

/** Why a file does not load, if it does not. */
async function tryLoading(
  driver: Driver,
  target: string,
  { guard }: Language,
  clock: Clock,
): Promise<string | undefined> {
  try {
    await driver.carryOut(target, [{ want: "score", moves: [], afresh: true }], clock);
    return undefined;
  } catch (error) {
    if (!(error instanceof CannotLoad)) throw error;
    const { message, answer } = error;
    const cause = message + ("where" in answer ? ` (${answer.where})` : "");
    if (!guard || /Syntax|Indentation|No module named/.test(message)) return cause;
    const source = readFileSync(target, "utf8");
    const effect = SIDE_EFFECTS.findLast(
      (each) => each.source.test(source) && each.error.test(message),
    );
    return effect
      ? `it ${effect.does} as it is loaded. Put that under ${guard} and try again. It gave ${cause}`
      : cause;
  }
}
