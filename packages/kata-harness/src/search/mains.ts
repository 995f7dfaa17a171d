// Where tests say nothing, a project's own program shows which class or function its author calls.

import type { Source } from "../languages/source.js";
import type { Project } from "./code.js";
import { type Entry, handleOf } from "./entry.js";
import { liesWithinFolderOf } from "./links.js";
import { isMain } from "./names.js";
import { isUsedIn } from "./uses.js";
import { codeOf } from "./words.js";

/** A program may show any figure of a class, so it does not choose between the reads of one. */
export function isCalledByAMain(entry: Entry, rivals: readonly Entry[], project: Project): boolean {
  const homes = [...new Set(rivals.map(({ code }) => code.source))];
  const ofItsClass = rivals.filter(
    (each) => each.code === entry.code && handleOf(each) === handleOf(entry),
  );
  return [...project.sources, ...project.scripts]
    .filter((file) => file.language.grammar.prints.test(file.code) && standsOver(homes, file))
    .some((file) => {
      const code = homes.includes(file) ? mainOf(file) : file.code;
      return ofItsClass.some((each) => isUsedIn(code, file, each, project));
    });
}

/** Only such a file has chosen between them. Any other may be one learner's of several. */
function standsOver(homes: readonly Source[], file: Source): boolean {
  if (homes.includes(file)) return homes.length === 1;
  return homes.every((home) => liesWithinFolderOf(home, file));
}

function mainOf({ script, definitions }: Source): string {
  return `${script}\n${codeOf(definitions.filter(({ name, isType }) => !isType && isMain(name)))}`;
}
