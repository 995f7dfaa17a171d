// What a project's definitions say of each other, read as words.

import { WORD } from "../languages/outline.js";
import type { Definition, Source } from "../languages/source.js";

const IN_A_WORD = /[\w$\u00c0-\uffff]/;
/** What follows a call, or a type. C# may name a variable as its type is named: `Game Game = new()`. */
const AFTER_A_USE = /^\s*\(|^\?? +[A-Z]/;

/** A file's strings and comments, each whole, and with its quotes. */
export function noiseIn({ text, language }: Source): string[] {
  return text.match(language.grammar.noise) ?? [];
}

/** Whether some code uses a name, as against having a variable or a parameter of that name. */
export function mentions(code: string, name: string): boolean {
  let [isThere, isVariable, isUsed] = [false, false, false];
  for (let at = code.indexOf(name); at >= 0 && name !== ""; at = code.indexOf(name, at + 1)) {
    const [before, after] = [
      code[at - 1] ?? "",
      code.slice(at + name.length, at + name.length + 20),
    ];
    if (IN_A_WORD.test(before) || IN_A_WORD.test(after[0] ?? "")) continue;
    isThere = true;
    isVariable ||= before !== "." && before !== "@" && /^\s*[-+]?=(?![=>])/.test(after);
    isUsed ||= before === "." || AFTER_A_USE.test(after);
  }
  return isUsed || (isThere && !isVariable);
}

/** Whether a file uses a name. A spec may stand for the class that it is named after, and never spell that. */
export function isNamedBy({ code }: Source, name: string): boolean {
  return mentions(code, name) || mentions(code, `${name}Spec`);
}

export function definitionsOf(
  source: Source,
  owner: string | undefined,
  name: string,
): Definition[] {
  const named = source.definitions.filter((each) => each.name === name && !each.isType);
  const own = named.filter((each) => each.owner === owner);
  return own.length > 0 || owner === undefined ? own : named;
}

/** A class with its members, or a function. */
export function regionOf(source: Source, name: string): Definition[] {
  return source.definitions.filter(
    (each) => each.owner === name || (each.name === name && each.isOuter),
  );
}

/** Some definitions, and all in their file that they use, however indirectly. */
export function reachOf(start: readonly Definition[]): Definition[] {
  const reached = new Set(start);
  for (const user of reached) {
    const { source } = user;
    const outerCode = withoutMembers(user.body);
    for (const each of source.definitions) {
      if (reached.has(each)) continue;
      if (each.isOuter) {
        if (each.name === user.owner || !mentions(outerCode, each.name)) continue;
        for (const part of regionOf(source, each.name)) reached.add(part);
      } else if (each.owner === user.owner && mentions(user.body, each.name)) {
        reached.add(each);
      }
    }
  }
  return [...reached];
}

export function codeOf(definitions: readonly Definition[]): string {
  return definitions.map(({ body }) => body).join("\n");
}

export function codeOfFiles(files: readonly Source[]): string {
  return files.map(({ code }) => code).join("\n");
}

/** Some code without the names that come after a dot, which are members of something. */
export function withoutMembers(code: string): string {
  return code.replace(/(?<!\.)\.[a-z_][\w$]*/g, ".");
}

export function defines(source: Source, name: string): boolean {
  return source.definitions.some((each) => each.name === name && each.isOuter);
}

/** Its classes, and the functions that serve as classes by having members. */
export function typesIn({ definitions }: Source): string[] {
  const hasMembers = (name: string): boolean =>
    /^[A-Z]/.test(name) && definitions.some(({ owner }) => owner === name);
  return definitions
    .filter(({ isType, name }) => isType || hasMembers(name))
    .map(({ name }) => name);
}

export function wordsIn(code: string): string[] {
  return code.match(WORD) ?? [];
}

/** Text in lower case, with a space between its words, however its names are joined. */
export function spacedOut(text: string): string {
  return text
    .replace(/(?<=[a-z])(?=[A-Z])|[^\p{L}\d]+/gu, " ")
    .toLowerCase()
    .trim();
}
