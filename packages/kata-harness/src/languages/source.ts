import { readFileSync } from "node:fs";
import type { Language } from "./language.js";
import { type Outline, outline, type Section } from "./outline.js";

/** A file of someone's project, as it reads. */
export interface Source extends Outline {
  readonly path: string;
  readonly language: Language;
  readonly text: string;
  readonly definitions: readonly Definition[];
}

export interface Definition extends Section {
  readonly source: Source;
  /** It is a class, or stands outside any class or function. */
  readonly isOuter: boolean;
}

export function readSource(
  path: string,
  language: Language,
  text = readFileSync(path, "utf8"),
): Source {
  return sourceOf({ path, language, text }, () => outline(text, language.grammar));
}

/** Most files of a large project are never outlined, so that waits until it is wanted. */
export function sourceOf(
  file: Pick<Source, "path" | "language" | "text">,
  findOutline: () => Outline,
): Source {
  let known: Pick<Source, keyof Outline> | undefined;
  function outlined(): Pick<Source, keyof Outline> {
    if (known) return known;
    const { definitions, ...rest } = findOutline();
    const names = new Set<string | undefined>(definitions.map(({ name }) => name));
    const placed = (section: Section): Definition => ({
      ...section,
      source,
      isOuter: section.isType || !names.has(section.owner),
    });
    known = { ...rest, definitions: definitions.map(placed) };
    return known;
  }
  const source: Source = {
    ...file,
    get code() {
      return outlined().code;
    },
    get script() {
      return outlined().script;
    },
    get imports() {
      return outlined().imports;
    },
    get definitions() {
      return outlined().definitions;
    },
  };
  return source;
}
