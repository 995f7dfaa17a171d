// Which files a path stands for: those to load, and those that are only read.

import { statSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { LANGUAGE_NAMES, languageOf } from "../../languages/languages.js";
import { readSource, type Source } from "../../languages/source.js";
import { howToCheck, undrivenOf } from "../../languages/undriven.js";
import { isMain } from "../../search/names.js";
import { addsAValue } from "../../search/scorers.js";
import {
  aboutBowling,
  anyTalksOfBowling,
  type Files,
  filesIn,
  type Listing,
  likeliestOf,
  MOST_FILES,
  scriptsAmong,
  talkingOfBowling,
} from "./folder.js";
import { atItsStart, inSentence } from "./path-words.js";
import { sourcesAndTests, testsOfFile, withSolutionAmongTests } from "./tests.js";

/** Loading a file runs it, so of a large project only the likeliest are loaded. */
const MOST_LOADED = 40;

interface Found {
  readonly isFolder: boolean;
  readonly sources: readonly Source[];
  readonly tests: readonly Source[];
  readonly scripts: readonly Source[];
  /** Every file that the sources may need. */
  readonly needed: readonly string[];
}

/** Throws if there is nothing to load. */
export function filesAt(path: string): Found {
  const stats = statSync(resolve(path), { throwIfNoEntry: false });
  if (!stats) throw new Error(`Cannot load ${path}: there is no such file or folder.`);
  return stats.isDirectory() ? filesOfFolder(path) : filesOfFile(path, stats.isFile());
}

function filesOfFolder(path: string): Found {
  const full = resolve(path);
  const listing = filesIn(full);
  if (!listing) {
    throw new Error(
      `${atItsStart(path)} has over ${MOST_FILES.toLocaleString("en")} source files. Name the solution's own folder, or its file.`,
    );
  }
  const found = sorted(listing);
  const among = amongTests(found, listing);
  if (among && among.sources.length > 0) return among;
  if (found.sources.length > 0) return found;

  assertDriven(path, likeliestOf([...listing.sources, ...listing.tests, ...listing.undriven]));
  const [script] = found.scripts;
  if (script) {
    throw new Error(
      `${join(path, relative(full, script.path))} defines nothing that another file could call, so it was not judged. Move its scoring into a function, or a method of a class, that takes a game and returns its score; or, if it reads a game from stdin and prints the score, run it as a program: tenpin-kata -- PROGRAM`,
    );
  }
  throw new Error(
    `There is no solution in ${inSentence(path)}. Looked for ${LANGUAGE_NAMES} about bowling, but not in tests, build scripts, dependencies, build output or hidden folders. Name the file; or, for another language, run a program: tenpin-kata -- PROGRAM`,
  );
}

/** What lies elsewhere comes first, even if we cannot load it; but not an empty class, as an editor makes. */
function amongTests({ sources, scripts }: Found, listing: Listing): Found | undefined {
  const isElsewhere = [...sources, ...scripts].some(hasCode) || anyTalksOfBowling(listing.undriven);
  const files = isElsewhere ? undefined : withSolutionAmongTests(listing);
  return files && sorted(files);
}

function hasCode({ code, definitions }: Source): boolean {
  return addsAValue(code) || definitions.some(({ name, isType }) => !isType && !isMain(name));
}

function sorted(files: Files): Found {
  const { sources: all, tests } = sourcesAndTests(files);
  const talking = talkingOfBowling(all);
  const sources = aboutBowling(all, talking, tests).slice(0, MOST_LOADED);
  const scripts = scriptsAmong(all, talking, sources);
  return { isFolder: true, sources, tests, scripts, needed: files.sources };
}

function filesOfFile(path: string, isPlainFile: boolean): Found {
  const full = resolve(path);
  const language = isPlainFile && languageOf(full);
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
  if (language) throw new Error(howToCheck(atItsStart(path), language));
}
