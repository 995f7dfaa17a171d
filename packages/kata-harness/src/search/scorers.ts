// Which of a project's definitions could be scorers, whether or not we can call them.

import type { Definition, Source } from "../languages/source.js";
import type { Project } from "./code.js";
import { type Candidate, definitionsCalled, ownerName } from "./entry.js";
import { isInTests } from "./links.js";
import { isMain, isTest } from "./names.js";
import type { Subject, Unmade } from "./subjects.js";
import type { Wishes } from "./wishes.js";

/** All that a search has found out. */
export interface Evidence {
  readonly project: Project;
  readonly wishes: Wishes;
  readonly subjects: readonly Subject[];
  readonly unmade: readonly Unmade[];
  readonly candidates: readonly Candidate[];
  /** The calls that take several games. They are no candidates. */
  readonly ofSeries: readonly Candidate[];
  /** If it ran out of trials: at calls with how many guesses. A better call may be untried, but no plainer one. */
  readonly cutShortAt: number | undefined;
}

export function definitionsIn({ sources }: Project): Definition[] {
  return sources.flatMap(({ definitions }) => definitions);
}

/** The code that we cannot call, file by file: a source's top level, and the whole of a script. */
export function programsIn(project: Project): Pick<Source, "path" | "language" | "code">[] {
  const topOf = ({ path, language, script }: Source) => ({ path, language, code: script });
  return [...project.sources.map(topOf), ...project.scripts];
}

/** A main, a prompt, a printer or a yes-or-no question is no scorer; nor is a constructor, or what takes a series. */
export function mayScore(definition: Definition, evidence: Evidence): boolean {
  const { name, owner, body, source, isType } = definition;
  const { prints, prompts, constructorName } = source.language.grammar;
  // It is inside a method. A constructor may have its class's name, and is not what owns the class's members.
  const isLocal = source.definitions.some(
    (each) => each.name === owner && !each.isOuter && each.owner !== owner,
  );
  if (isType || isLocal || name === owner || name === constructorName) return false;
  if (isMain(name) || isMain(owner ?? "") || prints.test(body) || prompts.test(body)) return false;
  if (isOfTests(definition, evidence.project)) return false;
  if (evidence.ofSeries.some((each) => definitionsCalled(each).includes(definition))) return false;
  const results = resultsOf(definition, evidence).filter((type) => type !== "?");
  return (
    results.length === 0 || results.some((type) => !["boolean", "text", "void"].includes(type))
  );
}

/** It or its class is named as a test, or lies among the tests in its file. */
export function isOfTests({ name, owner, source }: Definition, project: Project): boolean {
  return isTest(name) || isTest(owner ?? "") || isInTests(source, owner ?? name, project);
}

/** The types that a function is declared to give, or has given. One that is declared to give none is void. */
export function resultsOf(
  { name, owner, source }: Pick<Definition, "name" | "owner" | "source">,
  { candidates, subjects }: Evidence,
): string[] {
  const isThere = (each: Candidate | Subject): boolean =>
    each.code.source === source && ownerName(each) === owner;
  const declared = subjects
    .filter(isThere)
    .flatMap(({ members }) =>
      members.filter((member) => member.name === name && member.kind === "function"),
    )
    .map(({ returns }) => (returns === "none" ? "void" : returns));
  const given = candidates.filter((each) => isThere(each) && each.read.name === name);
  return [...declared, ...given.flatMap(({ trials }) => trials.flatMap(({ type }) => type ?? []))];
}

export function isLoaded(source: Source, { codes }: Project): boolean {
  return codes.some((code) => code.source === source);
}

export function speaksOfBonuses({ code }: Pick<Source, "code">): boolean {
  return /strike|spare/i.test(code);
}

/** To count, or to join strings, is not to add. */
export function addsAValue(code: string): boolean {
  return /[\w)\]]\s*\+=?\s*[A-Za-z_(]/.test(code);
}

export function nameOf({ owner, name, isType }: Definition): string {
  return owner && !isType ? `${owner}.${name}` : name;
}
