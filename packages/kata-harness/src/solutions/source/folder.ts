// Finds the source files of a project, and of those the ones that could score a game.

import { accessSync, constants, type Dirent, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Language } from "../../languages/language.js";
import { holdsNoSource, languageOf } from "../../languages/languages.js";
import { readSource, type Source } from "../../languages/source.js";
import { undrivenOf } from "../../languages/undriven.js";
import { isAnIndex, needs } from "../../search/links.js";
import { NAMING, namingAsRead } from "../../search/names.js";
import { mentions, spacedOut, typesIn } from "../../search/words.js";

export const MOST_FILES = 2000;
const LARGEST_FILE = 200_000;

/** These go by the words of a name, so that Contest.java and latest.py stay. */
const TEST_FOLDER = /(?:^| )(?:tests?(?: project)?|r?specs?|features|fixtures|mocks)$/;
const TEST_FILE = /^tests?\b|\b(?:tests?|specs?|should|facts|steps|fixture|spec helper|conftest)$/;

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

/** Sorted by their names alone. */
export interface Files {
  readonly sources: readonly string[];
  readonly tests: readonly string[];
}

export interface Listing extends Files {
  /** Those in a language that has no driver. */
  readonly undriven: readonly string[];
}

/**
 * The files in our languages, but for build scripts, dependencies and build output; or undefined
 * if there are too many. Links are not followed.
 */
export function filesIn(
  root: string,
  enters = (_folder: string): boolean => true,
): Listing | undefined {
  const sources: string[] = [];
  const tests: string[] = [];
  const undriven: string[] = [];
  const folders = [{ folder: root, holdsTests: false }];
  for (const { folder, holdsTests } of folders) {
    for (const entry of entriesOf(folder)) {
      const path = join(folder, entry.name);
      if (entry.isDirectory() && mayHoldSource(entry.name) && enters(path)) {
        folders.push({
          folder: path,
          holdsTests: holdsTests || TEST_FOLDER.test(wordsOfName(entry.name)),
        });
      }
      if (!entry.isFile() || entry.name.startsWith(".")) continue;
      if (undrivenOf(entry.name) && undriven.length < MOST_FILES) undriven.push(path);
      if (!languageOf(entry.name)) continue;
      (holdsTests || isNamedForTests(path) ? tests : sources).push(path);
      if (sources.length + tests.length > MOST_FILES) return undefined;
    }
  }
  const isWritten = (file: string): boolean => !languageOf(file)?.isOfTheBuild?.(file, sources);
  return { sources: sources.filter(isWritten), tests: tests.filter(isWritten), undriven };
}

export function isNamedForTests(file: string): boolean {
  return TEST_FILE.test(wordsOfName(basename(file).replace(/\.\w+$/, "")));
}

export function mayHoldSource(folder: string): boolean {
  return !folder.startsWith(".") && !holdsNoSource(folder);
}

/** The other files in a file's folder, and in the test folders there and beside it. */
export function filesNear(file: string): Files {
  const folder = dirname(file);
  const isOfTests = (path: string): boolean => TEST_FOLDER.test(wordsOfName(basename(path)));
  const beside = entriesOf(dirname(folder))
    .filter((entry) => entry.isDirectory() && isOfTests(entry.name))
    .map(({ name }) => join(dirname(folder), name))
    .filter((path) => path !== folder);
  const all = (files: Files | undefined): string[] =>
    files ? [...files.sources, ...files.tests] : [];
  const { sources = [], tests = [] } = filesIn(folder, isOfTests) ?? {};
  const isOther = (path: string): boolean => path !== file;
  return {
    sources: sources.filter(isOther).filter(isReadable),
    tests: [...tests, ...beside.flatMap((path) => all(filesIn(path)))].filter(isOther),
  };
}

/** A file may lie among other people's. */
function isReadable(file: string): boolean {
  try {
    accessSync(file, constants.R_OK);
    return true;
  } catch {
    return false;
  }
}

export function readAll(files: readonly string[]): Source[] {
  return files.filter(isSmall).map((file) => readSource(file, languageOf(file) as Language));
}

/** The file that talks most of bowling; among equals, the first. */
export function likeliestOf(files: readonly string[]): string | undefined {
  return weighed(files).sort((a, b) => b.weight - a.weight)[0]?.path;
}

export function anyTalksOfBowling(files: readonly string[]): boolean {
  return weighed(files).some(({ weight }) => weight >= ENOUGH);
}

function weighed(files: readonly string[]): { path: string; weight: number }[] {
  return files
    .filter(isSmall)
    .map((path) => ({ path, weight: weigh({ path, text: readFileSync(path, "utf8") }) }));
}

function isSmall(file: string): boolean {
  return statSync(file).size <= LARGEST_FILE;
}

/** The most plainly so first. */
export function talkingOfBowling(sources: readonly Source[]): Source[] {
  return sources
    .map((source) => ({ source, weight: weigh(source) }))
    .filter(({ weight }) => weight >= ENOUGH)
    .sort((a, b) => b.weight - a.weight)
    .map(({ source }) => source);
}

/** Those `talking` of bowling that define something; and then the classes that go with them or their tests. */
export function aboutBowling(
  sources: readonly Source[],
  talking: readonly Source[],
  tests: readonly Source[],
): Source[] {
  const about = talking.filter(({ language, code }) => language.grammar.defines.test(code));
  const ofBowling = tests.filter((test) => weigh(test) >= ENOUGH);
  const isTested = (other: Source): boolean =>
    ofBowling.some(({ code }) => typesIn(other).some((name) => mentions(code, name)));
  return [
    ...about,
    ...sources.filter(
      (other) => !about.includes(other) && (goesWith(other, about) || isTested(other)),
    ),
  ];
}

/** A class beside one of some files, if either needs the other; or one elsewhere that needs it, and may give a score. */
function goesWith(other: Source, about: readonly Source[]): boolean {
  if (typesIn(other).length === 0) return false;
  const mayGiveAScore = namingAsRead(other.text) > NAMING.other;
  return about.some((source) =>
    dirname(other.path) === dirname(source.path)
      ? needs(other, source, [other]) || needs(source, other, [source])
      : mayGiveAScore && needs(other, source, [other]),
  );
}

/** Of the files that are not loaded, those `talking` of bowling, and those that use one that is: from beside it, or as an index. */
export function scriptsAmong(
  all: readonly Source[],
  talking: readonly Source[],
  loaded: readonly Source[],
): Source[] {
  const isUser = (file: Source): boolean =>
    loaded.some(
      (used) =>
        (isAnIndex(file) || dirname(used.path) === dirname(file.path)) && needs(file, used, [file]),
    );
  return all.filter((file) => !loaded.includes(file) && (talking.includes(file) || isUser(file)));
}

function weigh({ path, text }: Pick<Source, "path" | "text">): number {
  const words = spacedOut(`${basename(path)} ${text}`);
  const readsMarks = /["']X["']/i.test(text);
  return SIGNS.reduce(
    (sum, [sign, weight]) => sum + (sign.test(words) ? weight : 0),
    Number(readsMarks),
  );
}

/** An editor numbers what it makes, as in UnitTest1. The number says nothing. */
function wordsOfName(name: string): string {
  return spacedOut(name.replace(/\d+$/, ""));
}

export function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch {
    // A folder that we may not read holds nothing that we could load.
    return [];
  }
}
