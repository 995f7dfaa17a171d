// Turns a path into projects whose code is built and loaded.

import { statSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { CannotLoad, Driver } from "../../languages/driver.js";
import type { Language } from "../../languages/language.js";
import { LANGUAGE_NAMES, languageOf } from "../../languages/languages.js";
import { readSource, type Source } from "../../languages/source.js";
import { howToCheck, undrivenOf } from "../../languages/undriven.js";
import type { Clock } from "../../process/clock.js";
import type { Code, Project } from "../../search/code.js";
import {
  aboutBowling,
  filesIn,
  likeliestOf,
  MOST_FILES,
  scriptsAmong,
  talkingOfBowling,
} from "./folder.js";
import { separate } from "./separate.js";
import { sourcesAndTests, testsOfFile } from "./tests.js";
import { workingFolder } from "./working-folder.js";

/** Loading a file runs it, so of a large project only the likeliest are loaded. */
const MOST_LOADED = 40;
const SIDE_EFFECTS: Record<string, string> = { input: "asks for input", tests: "runs its tests" };

export interface Opened {
  /** As it was given. */
  readonly path: string;
  readonly isFolder: boolean;
  /** Most often one; but a folder may hold several people's, each with its `folder`. */
  readonly projects: readonly (Project & { readonly folder: string })[];
  /** Why each file that did not load did not. */
  readonly unloaded: ReadonlyMap<Source, string>;
  /** A file's path, as a report shows it. */
  nameOf(source: Source): string;
  close(): void;
}

interface Found {
  readonly isFolder: boolean;
  readonly sources: readonly Source[];
  readonly tests: readonly Source[];
  readonly scripts: readonly Source[];
  /** Every file that the sources may need. */
  readonly needed: readonly string[];
}

export async function openPath(path: string, clock: Clock): Promise<Opened> {
  const root = resolve(path);
  const { isFolder, sources, tests, scripts, needed } = filesAt(path);
  const codes = new Map<Source, Code>();
  const troubles = new Map<Source, string>();
  const drivers: Driver[] = [];

  async function open(language: Language, own: readonly Source[]): Promise<void> {
    const files = own.map((source) => source.path);
    const build = await language.build(
      files,
      needed.filter((file) => languageOf(file) === language),
    );
    const runner = new Driver(
      language,
      build.launch,
      workingFolder(isFolder ? root : dirname(root), files),
    );
    drivers.push(runner);
    for (const part of build.parts) {
      const source = own[files.indexOf(part.file)] as Source;
      const error =
        "error" in part ? part.error : await tryLoading({ source, part, runner }, clock);
      const shortfallIn = (failure: string) => build.shortfallIn?.(failure, source.code);
      const note = error && (shortfallIn(error) ?? build.caveat?.());
      if (error) troubles.set(source, note ? `${error}. ${note}` : error);
      else if ("target" in part) codes.set(source, { source, part, runner, shortfallIn });
    }
  }

  for (const language of new Set(sources.map((source) => source.language))) {
    const own = sources.filter((source) => source.language === language);
    await open(language, own).catch((error: Error) =>
      troubles.set(own[0] as Source, error.message),
    );
  }
  return {
    path,
    isFolder,
    projects: separate(root, sources, tests).map((project) => ({
      ...project,
      scripts: scripts.filter((script) => !relative(project.folder, script.path).startsWith("..")),
      codes: project.sources.flatMap((source) => codes.get(source) ?? []),
    })),
    unloaded: new Map(
      sources.flatMap((source) =>
        troubles.has(source) ? [[source, troubles.get(source) as string]] : [],
      ),
    ),
    nameOf: (source) => (isFolder ? relative(root, source.path) : path),
    close: () => drivers.forEach((driver) => void driver.stop()),
  };
}

function filesAt(path: string): Found {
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
    const { sources: all, tests } = sourcesAndTests(found);
    const talking = talkingOfBowling(all);
    const sources = aboutBowling(all, talking, tests).slice(0, MOST_LOADED);
    if (sources.length > 0) {
      const scripts = scriptsAmong(all, talking, sources);
      return { isFolder: true, sources, tests, scripts, needed: found.sources };
    }
    assertDriven(path, likeliestOf([...found.sources, ...found.tests, ...found.undriven]));
    const [script] = talking;
    if (script) {
      throw new Error(
        `${join(path, relative(full, script.path))} defines nothing that another file could call, so it was not judged. Move its scoring into a function, or a method of a class, that takes a game and returns its score; or, if it reads a game from stdin and prints the score, run it as a program: tenpin-kata -- PROGRAM`,
      );
    }
    throw new Error(
      `There is no solution in ${path}. Looked for ${LANGUAGE_NAMES} about bowling, but not in tests, build scripts, dependencies, build output or hidden folders. Name the file; or, for another language, run a program: tenpin-kata -- PROGRAM`,
    );
  }
  const language = stats.isFile() && languageOf(full);
  if (!language) {
    assertDriven(path, full);
    throw new Error(
      `Cannot load ${path}: by its extension, it is not ${LANGUAGE_NAMES}. Run any other program like this: tenpin-kata -- PROGRAM`,
    );
  }
  const root = language.rootOf?.(full);
  const near = root ? [filesIn(root), filesIn(dirname(full), () => false)] : [];
  const source = readSource(full, language);
  const tests = testsOfFile(source);
  return {
    isFolder: false,
    sources: [source],
    tests,
    scripts: [],
    needed: near.flatMap((found) => found?.sources ?? []),
  };
}

function assertDriven(path: string, file = ""): void {
  const language = undrivenOf(file);
  if (language) throw new Error(howToCheck(path, language));
}

/** Why a file does not load, if it does not. */
async function tryLoading(
  { source, part, runner }: Code,
  clock: Clock,
): Promise<string | undefined> {
  try {
    await runner.carryOut(
      { target: part.target, steps: [] },
      [{ want: "score", input: "", afresh: true }],
      clock,
    );
    return undefined;
  } catch (error) {
    if (!(error instanceof CannotLoad)) throw error;
    const { message, answer } = error;
    const cause = message + ("where" in answer ? ` (${answer.where})` : "");
    const { guard, troubleIn } = source.language;
    const effect = guard && SIDE_EFFECTS[troubleIn(message, source.text) ?? ""];
    return effect
      ? `it ${effect} as it is loaded. Put that under ${guard} and try again. It gave ${cause}`
      : cause;
  }
}
