// Which of a project's files another one means, by its imports and by where they lie.

import { basename, dirname, relative, sep } from "node:path";
import { partsOf } from "../languages/outline.js";
import type { Definition, Source } from "../languages/source.js";
import { best } from "./best.js";
import { codeOf, defines, isNamedBy, mentions, regionOf, spacedOut, typesIn } from "./words.js";

/** Where source is kept, when its tests are kept apart. */
const SOURCE_FOLDERS = ["src", "main", "lib", "app"];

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
export function meantBy(user: Source, name: string, sources: readonly Source[]): Source[] {
  if (sources.includes(user) && defines(user, name)) return [user];
  const defining = sources.filter((each) => defines(each, name));
  return meantAmong(defining, user);
}

/** Whether a file imports this one, and not another of its name. */
export function imports(user: Source, file: Source, sources: readonly Source[]): boolean {
  const namesakes = sources.filter((each) => stemOf(each) === stemOf(file));
  return partsImported(user, file) > 0 && meantAmong(namesakes, user).includes(file);
}

/**
 * What is imported, then the nearest, then no copy, then what lies where source is kept. How deep a
 * file lies says nothing, since a package is deeper than a backup.
 */
function meantAmong(files: Source[], user: Source): Source[] {
  if (files.length < 2) return files;
  const imported = best(files, (each) => partsImported(user, each));
  const nearest = best(imported, (each) => -wayBetween(user, each).up);
  const originals = nearest.filter((each) => !nearest.some((other) => isCopy(each, other, user)));
  return best(originals, (each) => SOURCE_FOLDERS.includes(wayBetween(user, each).down[0] ?? ""));
}

/** Its path says all that another's does and more, as old/game.py or game_v2.py does, beyond what their user's says. */
function isCopy(file: Source, other: Source, user: Source): boolean {
  const [ours, theirs] = [wordsBeyond(user, file), wordsBeyond(user, other)];
  return theirs.every((word) => ours.includes(word)) && ours.some((word) => !theirs.includes(word));
}

function wordsBeyond(user: Source, file: Source): string[] {
  const wordsTo = (from: Source, to: Source): string[] =>
    spacedOut(wayBetween(from, to).down.join(" ")).split(" ");
  const known = wordsTo(file, user);
  return wordsTo(user, file).filter((word) => !known.includes(word));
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
export function usedBy(code: string, file: Source, sources: readonly Source[]): Definition[] {
  const outer = sources.flatMap(({ definitions }) => definitions.filter(({ isOuter }) => isOuter));
  const usedIn = (words: string, user: Source): Definition[] =>
    outer.filter(
      ({ name, source }) => mentions(words, name) && meantBy(user, name, sources).includes(source),
    );
  const used = new Set(usedIn(code, file));
  for (const { name, source } of used)
    for (const each of usedIn(codeOf(regionOf(source, name)), source)) used.add(each);
  return [...used];
}
