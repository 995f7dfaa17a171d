// Source code read as words: what it defines, and what each definition says. It is never run.
import { endOfIndentation, isBalanced } from "./ends.js";
import { type Noisy, withoutNoise } from "./noise.js";

/** Whatever is beyond ASCII passes for a letter, since \p{L} takes milliseconds to compile. */
export const WORD = /[A-Za-z_$\u00c0-\uffff][\w$\u00c0-\uffff]*/g;

export interface Grammar extends Noisy {
  /**
   * The start of a definition. Its groups are `name`, or `type` for a class; `owner`, if the class
   * is named there too; and `parameters`. Several patterns may each have these groups.
   */
  readonly definitions: readonly RegExp[];
  /** Where a driver cannot see annotations: how a list of parameters starts, for each type of game. */
  readonly annotations?: Readonly<Record<string, RegExp>>;
  /** In such a language: how a definition starts, if its result is annotated as text. */
  readonly givesText?: RegExp;
  /** A sign of any definition, even one with no name. A file with none is only a script. */
  readonly defines: RegExp;
  /** Where a definition that starts at an offset ends. */
  endOf(code: string, start: number): number;
  /** The start of a test, or of a class or block of them, in one of its frameworks. It ends as a definition does. */
  readonly tests: RegExp;
  /** What nests, in the groups `opens` and `closes`, if that is not brackets. */
  readonly nesting?: RegExp;
  /** A line, or the part of one, that says which file is imported. */
  readonly imports: RegExp;
  /** What a constructor is called, if not by its class's name. */
  readonly constructorName?: string;
  /** A whole definition that does no more than give 0, -1 or nothing, or throw. */
  readonly stub: RegExp;
  readonly prints: RegExp;
  readonly prompts: RegExp;
}

/** The part of a file that defines one thing. */
export interface Section {
  readonly name: string;
  readonly isType: boolean;
  /** The class or function that it belongs to. */
  readonly owner: string | undefined;
  readonly hasParameters: boolean;
  /** The type of game that its first parameter is annotated with. */
  readonly annotation: string | undefined;
  /** Its code, with no comments or strings, and without the name of anything that it defines. */
  readonly body: string;
}

export interface Outline {
  /** The file with no comments or strings. */
  readonly code: string;
  readonly definitions: readonly Section[];
  /** The code that stands outside them all. */
  readonly script: string;
  /** The words of each import. */
  readonly imports: readonly (readonly string[])[];
}

export function outline(text: string, grammar: Grammar): Outline {
  const code = withoutNoise(text.replace(/\r\n?/g, "\n"), grammar);
  return {
    ...outlineOfCode(code, grammar),
    imports: (text.match(grammar.imports) ?? []).map(partsOf),
  };
}

export function outlineOfCode(code: string, grammar: Grammar): Omit<Outline, "imports"> {
  // A typo may leave a block open, and then only the indentation shows what was meant.
  const endOf = isBalanced(code, grammar.nesting) ? grammar.endOf : endOfIndentation;
  const spans = grammar.definitions
    .flatMap((pattern) => [...code.matchAll(pattern)])
    .map(({ 0: head, index: start, groups = {} }) => {
      const name = (groups.type ?? groups.name) as string;
      return {
        start,
        end: endOf(code, start),
        at: start + placeOf(name, head),
        name,
        groups,
      };
    })
    .filter(({ at }, index, all) => all.findIndex((other) => other.at === at) === index)
    .sort((a, b) => a.start - b.start);
  const nameless = spans.reduce(
    (rest, { at, name }) =>
      rest.slice(0, at) + " ".repeat(name.length) + rest.slice(at + name.length),
    code,
  );
  const definitions = spans.map(({ start, end, name, groups }) => ({
    name,
    isType: groups.type !== undefined,
    owner:
      groups.owner ?? spans.findLast((outer) => outer.start < start && start < outer.end)?.name,
    hasParameters: Boolean(groups.parameters?.trim()),
    annotation: Object.entries(grammar.annotations ?? {}).find(([, start]) =>
      start.test(groups.parameters ?? ""),
    )?.[0],
    body: nameless.slice(start, end),
  }));
  return { code, definitions, script: outside(spans, code) };
}

/** Spans come in the order of their starts, and one may hold others. */
function outside(spans: readonly { start: number; end: number }[], code: string): string {
  let [rest, from] = ["", 0];
  for (const { start, end } of spans) {
    rest += code.slice(from, start);
    from = Math.max(from, end);
  }
  return rest + code.slice(from);
}

/** The names in a path, or in an import. A hyphen in a file's name is an underscore in a module's. */
export function partsOf(path: string): string[] {
  return path.replaceAll("-", "_").match(/[\w\u00c0-\uffff]+/g) ?? [];
}

function placeOf(name: string, head: string): number {
  return [...head.matchAll(WORD)].find(([word]) => word === name)?.index ?? head.indexOf(name);
}

export const STUB_IN_BRACES =
  /^[^{]*(?:\{\s*(?:return\s*(?:0|-1)?|throw\b[^;{}]*)?;?\s*\}|=>\s*(?:0|-1|throw\b[^;]*);?)\s*$/;
