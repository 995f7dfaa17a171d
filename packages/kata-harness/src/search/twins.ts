// A folder may hold a solution twice, as a learner's and as the model answer, and each with its own tests.

import type { Definition, Source } from "../languages/source.js";
import type { Project } from "./code.js";
import { type Entry, handleOf, hasReadOf } from "./entry.js";
import { isCopyOf, meantBy } from "./links.js";
import { definitionsIn } from "./scorers.js";
import { isTested } from "./tested.js";
import { isNamedBy } from "./words.js";

/** What has the names of one of some entries in another file, and is tested apart from it; but not an old copy. */
export function twinsOf(entries: readonly Entry[], project: Project): Definition[] {
  const tested = entries.filter((entry) => isTested(entry, project));
  return definitionsIn(project).filter(
    (other) =>
      tested.some((entry) => isTwin(other, entry, project)) &&
      !entries.some((entry) => isOfTwin(entry, other)),
  );
}

export function isOfTwin(entry: Entry, { name, source }: Definition): boolean {
  return entry.code.source === source && handleOf(entry) === name;
}

/** It is tested, and in another language than some entries: so it is neither their helper nor their draft. */
export function isPortOf(entry: Entry, others: readonly Entry[], project: Project): boolean {
  const { language } = entry.code.source;
  return others.every(({ code }) => code.source.language !== language) && isTested(entry, project);
}

function isTwin(other: Definition, entry: Entry, project: Project): boolean {
  const { name, isOuter, source } = other;
  if (!isOuter || name !== handleOf(entry) || isCopyOf(source, entry.code.source)) return false;
  const isOnlyOfIt = (test: Source): boolean => {
    const meant = meantBy(test, name, project);
    return isNamedBy(test, name) && meant.includes(source) && !meant.includes(entry.code.source);
  };
  return (!entry.owner || hasReadOf(entry, other)) && project.tests.some(isOnlyOfIt);
}
