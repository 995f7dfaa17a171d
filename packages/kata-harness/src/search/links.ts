// Which of a project's files another one means, by its imports and by where they lie.

import { basename, dirname, relative, sep } from "node:path";
import { partsOf } from "../languages/outline.js";
import type { Source } from "../languages/source.js";
import { best } from "./best.js";
import { defines, isNamedBy, typesIn } from "./words.js";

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

/** Of the files that define a name, those that another means by it: what it imports, and then the nearest. */
export function meantBy(user: Source, name: string, sources: readonly Source[]): Source[] {
  if (sources.includes(user) && defines(user, name)) return [user];
  const steps = ({ path }: Source): number =>
    relative(dirname(user.path), dirname(path)).split(sep).filter(Boolean).length;
  const defining = sources.filter((each) => defines(each, name));
  if (defining.length < 2) return defining;
  return best(
    best(defining, (each) => partsImported(user, each)),
    (each) => -steps(each),
  );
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
