// Which of a project's files another one means, by its imports and by where they lie.

import { basename, dirname, relative, sep } from "node:path";
import { partsOf } from "../languages/outline.js";
import type { Definition, Source } from "../languages/source.js";
import { best } from "./best.js";
import type { Project } from "./code.js";
import { reachedFrom } from "./reached.js";
import { remembering } from "./remember.js";
import { codeOf, defines, isNamedBy, mentions, regionOf, spacedOut, typesIn } from "./words.js";

/** Where source is kept, when its tests are kept apart. */
const SOURCE_FOLDERS = ["src", "main", "lib", "app"];

/** The search asks the same of each test for each call that it tries. */
const remembered = remembering<Source[]>();
const rememberedParts = remembering<Source[]>();

export function everyFileOf({ sources, tests, scripts }: Project): Source[] {
  return [...sources, ...tests, ...scripts];
}

export function stemOf({ path }: Source): string {
  return basename(path).replace(/\.\w+$/, "");
}

/** How many parts of a file's path, from its end, another names in its imports. */
export function partsImported(user: Source, { path }: Source): number {
  const parts = partsOf(path.replace(/\.\w+$/, "")).reverse();
  return Math.max(
    0,
    ...user.imports.map((words) => parts.findIndex((part) => !words.includes(part))),
  );
}

/** Of the files that define a name, those that another means by it. */
export function meantBy(user: Source, name: string, project: Project): Source[] {
  const { sources } = project;
  // Tests may be a part of a source.
  const own = sources.find(({ path }) => path === user.path);
  if (own && defines(own, name)) return [own];
  const defining = sources.filter((each) => defines(each, name));
  return meantAmong(defining, user, project);
}

/** The tests that are a part of a source. */
export function testsWithin(source: Source, { tests }: Project): Source | undefined {
  return tests.find(({ path }) => path === source.path);
}

/** Whether a class or a function of a source lies among the tests in that file. */
export function isInTests(source: Source, name: string, project: Project): boolean {
  const tests = testsWithin(source, project);
  return tests !== undefined && defines(tests, name);
}

/** Whether a file imports this one, and not another of its name. */
export function imports(user: Source, file: Source, project: Project): boolean {
  const namesakes = project.sources.filter((each) => stemOf(each) === stemOf(file));
  return partsImported(user, file) > 0 && meantAmong(namesakes, user, project).includes(file);
}

function meantAmong(files: Source[], user: Source, project: Project): Source[] {
  if (files.length < 2) return files;
  const question = [user, ...files].map(({ path }) => path);
  return remembered(project, question, () => likeliestAmong(files, user, project));
}

/**
 * What is imported, then the nearest, then what is imported through other files or else through an index,
 * then no copy, then what lies where source is kept. How deep a file lies says nothing, since a package is
 * deeper than a backup.
 */
function likeliestAmong(files: Source[], user: Source, project: Project): Source[] {
  const nearest = nearestOf(files, user);
  const others = everyFileOf(project).filter((each) => !files.includes(each));
  const users = withTheirImports([user], others);
  const indexes = others.filter((each) => users.some((one) => mayImportFolderOf(one, each)));
  const isImported = nearest.some((each) => mostImported(users, each) > 0);
  const importers = isImported ? users : withTheirImports(indexes, others);
  const loaded = best(nearest, (each) => mostImported(importers, each));
  const originals = loaded.filter((each) => !loaded.some((other) => isCopy(each, other, user)));
  return best(originals, (each) => SOURCE_FOLDERS.includes(wayBetween(user, each).down[0] ?? ""));
}

/** Those that a file imports, if any; and of those, the nearest to it. */
export function nearestOf(files: readonly Source[], user: Source): Source[] {
  const imported = best(files, (each) => partsImported(user, each));
  return best(imported, (each) => -wayBetween(user, each).up);
}

function mostImported(users: readonly Source[], file: Source): number {
  return Math.max(0, ...users.map((user) => partsImported(user, file)));
}

/** Some files, and those of some others that they import, however indirectly: a spec's helper, say, and a gem's own file. */
function withTheirImports(users: readonly Source[], others: readonly Source[]): Source[] {
  return reachedFrom(users, (each) => others.filter((other) => partsImported(each, other) > 0));
}

/** An index stands for its folder. An import from within that folder need not name it, since ".." will do. */
function mayImportFolderOf(user: Source, index: Source): boolean {
  if (!isAnIndex(index)) return false;
  const name = partsOf(dirname(index.path)).at(-1) as string;
  return user.imports.some((words) => words.includes(name) || liesWithinFolderOf(user, index));
}

export function liesWithinFolderOf(file: Source, other: Source): boolean {
  return wayBetween(other, file).up === 0;
}

export function isAnIndex(file: Source): boolean {
  return stemOf(file) === file.language.index;
}

/** A source, and those that it needs, however indirectly. */
export function withItsParts(source: Source, sources: readonly Source[]): Source[] {
  return rememberedParts(sources, source.path, () =>
    reachedFrom([source], (user) => sources.filter((other) => needs(user, other, [user]))),
  );
}

/** Its path says all that another's does and more, as old/game.py or game_v2.py does, beyond what their user's says. */
function isCopy(file: Source, other: Source, user: Source): boolean {
  const [ours, theirs] = [wordsBeyond(user, file), wordsBeyond(user, other)];
  return theirs.every((word) => ours.includes(word)) && ours.some((word) => !theirs.includes(word));
}

/** The same, of two files that no one file chooses between. That one lies where source is kept says nothing more. */
export function isCopyOf(file: Source, other: Source): boolean {
  const saysMore = (one: Source, than: Source): boolean =>
    wordsBeyond(than, one).some((word) => !SOURCE_FOLDERS.includes(word));
  return saysMore(file, other) && !saysMore(other, file);
}

function wordsBeyond(user: Source, file: Source): string[] {
  const wordsTo = (from: Source, to: Source): string[] =>
    spacedOut(wayBetween(from, to).down.join(" ")).split(" ");
  const own = wordsTo(file, user);
  return wordsTo(user, file).filter((word) => !own.includes(word));
}

/** How many folders up, and then which names down. */
function wayBetween(from: Source, to: Source): { up: number; down: string[] } {
  const steps = relative(dirname(from.path), to.path).split(sep);
  const down = steps.filter((step) => step !== "..");
  return { up: steps.length - down.length, down };
}

/** Whether a file imports another, or names a class of it, where its `own` files have nothing of that name. */
export function needs(user: Source, used: Source, own: readonly Source[]): boolean {
  const isImported =
    partsImported(user, used) > Number(own.some((each) => stemOf(each) === stemOf(used)));
  const ownTypes = own.flatMap(typesIn);
  return (
    isImported || typesIn(used).some((name) => !ownTypes.includes(name) && isNamedBy(user, name))
  );
}

/** The classes and functions of a project that some code in a file uses, however indirectly. */
export function usedBy(code: string, file: Source, project: Project): Definition[] {
  const outer = project.sources.flatMap(({ definitions }) =>
    definitions.filter(({ isOuter }) => isOuter),
  );
  const usedIn = (words: string, user: Source): Definition[] =>
    outer.filter(
      ({ name, source }) => mentions(words, name) && meantBy(user, name, project).includes(source),
    );
  return reachedFrom(usedIn(code, file), ({ name, source }) =>
    usedIn(codeOf(regionOf(source, name)), source),
  );
}
