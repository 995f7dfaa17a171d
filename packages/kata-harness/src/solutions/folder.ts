// Finds the source files of a project, and of those the ones that could score a game.
import { type Dirent, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { languageOf } from "../languages/languages.js";

export const MOST_FILES = 2000;
const LARGEST_FILE = 200_000;

/** Dependencies and build output. A `lib` is neither. */
const NOT_SOURCE =
  /^(?:\..*|node_modules|bower_components|vendor|venv|env|site-packages|__pycache__|target|build|dist|out|obj|bin|coverage|PackageCache)$/;
/** These go by the words of a name, so that Contest.java and latest.py stay. */
const TEST_FOLDER = /(?:^| )(?:tests?|specs?|features|fixtures|mocks)$/;
const TEST_FILE =
  /^(?:tests?|conftest)\b|\b(?:tests?|specs?|should|facts|steps|fixture|spec helper)$/;
const BUILD_SCRIPT = /^(?:setup|manage|build|noxfile|tasks|(?:gulp|grunt|fab|bolt|jake)file)$/;
const NOT_WRITTEN_TO_RUN = /\.(?:config|conf|min|bundle|d)\.\w+$/;

/** What bowling code talks of, and how much each says. Other code has a word or two of it. */
const SIGNS: readonly (readonly [RegExp, number])[] = [
  [/\bbowl|\bten ?pin/, 2],
  [/\bstrike/, 2],
  [/\bspare/, 2],
  [/\bpins?\b/, 2],
  [/(?<!data )\bframes?\b/, 1],
  [/\broll(?:s|ed)?\b/, 1],
  [/\bballs?\b/, 1],
  [/\bscor/, 1],
  [/\bgame\b|\b10\b/, 1],
];
const ENOUGH = 3;
const DEFINES = /\b(?:def|function|class|module|record|struct)\s|\bfunction\(|=>|\blambda\b/;

export interface Files {
  readonly sources: readonly string[];
  readonly tests: readonly string[];
}

/**
 * The files in our languages, but for build scripts, dependencies and build output; or undefined
 * if there are too many. Links are not followed.
 */
export function filesIn(root: string, deep = true): Files | undefined {
  const sources: string[] = [];
  const tests: string[] = [];
  const folders = [{ folder: root, holdsTests: false }];
  for (const { folder, holdsTests } of folders) {
    for (const entry of entriesOf(folder)) {
      const path = join(folder, entry.name);
      if (entry.isDirectory() && deep && !NOT_SOURCE.test(entry.name)) {
        folders.push({
          folder: path,
          holdsTests: holdsTests || TEST_FOLDER.test(wordsOf(entry.name)),
        });
      }
      if (!entry.isFile() || !languageOf(entry.name) || entry.name.startsWith(".")) continue;
      const words = wordsOf(entry.name.replace(/\.\w+$/, ""));
      if (holdsTests || TEST_FILE.test(words)) tests.push(path);
      else if (!BUILD_SCRIPT.test(words) && !NOT_WRITTEN_TO_RUN.test(entry.name))
        sources.push(path);
      if (sources.length + tests.length > MOST_FILES) return undefined;
    }
  }
  return { sources, tests };
}

/** The files that are about bowling, the most plainly so first. */
export function aboutBowling(files: readonly string[]): string[] {
  return files
    .map((file) => ({ file, weight: weigh(file) }))
    .filter(({ weight }) => weight >= ENOUGH)
    .sort((a, b) => b.weight - a.weight)
    .map(({ file }) => file);
}

function weigh(file: string): number {
  if (statSync(file).size > LARGEST_FILE) return 0;
  const source = readFileSync(file, "utf8");
  if (!DEFINES.test(source)) return 0;
  const words = wordsOf(`${basename(file)} ${source}`);
  const readsMarks = /["']X["']/i.test(source);
  return SIGNS.reduce(
    (sum, [sign, weight]) => sum + (sign.test(words) ? weight : 0),
    Number(readsMarks),
  );
}

function wordsOf(text: string): string {
  return text
    .replace(/(?<=[a-z])(?=[A-Z])|[^\p{L}\d]+/gu, " ")
    .toLowerCase()
    .trim();
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch {
    // A folder that we may not read holds nothing that we could load.
    return [];
  }
}
