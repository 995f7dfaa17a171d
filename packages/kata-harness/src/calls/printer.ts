// How a language spells the parts of a test. Each borrows these defaults, and writes what differs.
import type { Member } from "./member.js";

/** A piece of code that has a value. */
export interface Term {
  readonly code: string;
  /** Its type, as its driver declared it; or the name of a class, as the printer wrote it. */
  readonly type: string;
  /** It is a class or a module, and not an instance. */
  readonly isHolder?: boolean;
}

interface TestParts {
  /** Words in lower case, such as "a spare adds the next ball". */
  readonly title: string;
  readonly statements: readonly string[];
  readonly expected: string;
  readonly actual: string;
  /** All that the test uses. */
  readonly members: readonly Member[];
}

/** Each `type` is one that the language's own driver declared, or empty. */
export interface Printer {
  /** Whether a test may use what is private. */
  readonly reachesPrivate: boolean;
  plain(value: number | string, type: string): string;
  list(items: readonly string[], type: string): string;
  itemType(listType: string): string;
  last(list: Term): string;
  arguments(member: Member, values: readonly string[]): string;
  construct(name: string, args: string): string;
  /** A function with its arguments, as a report shows it. */
  invoke(member: Member, args: string): string;
  /** Names a holder, reads a value or calls a function. With no subject, it is the file's. */
  use(subject: Term | undefined, member: Member, args: string): string;
  variable(name: string): string;
  define(variable: string, value: Term, changes: boolean): string;
  statement(code: string): string;
  loop(variable: Term, items: readonly string[], body: string): string;
  test(parts: TestParts): string;
}

const WIDEST_LIST = 76;
const SHORTEST_RUN = 6;

export const DEFAULTS = {
  reachesPrivate: true,
  plain: (value) => JSON.stringify(value),
  itemType: () => "",
  arguments: (_, values) => values.join(", "),
  construct: (name, args) => `new ${name}(${args})`,
  invoke: ({ name }, args) => `${name}(${args})`,
  use(subject, { kind, name }, args) {
    const path = subject ? `${subject.code}.${name}` : name;
    return kind === "function" ? `${path}(${args})` : path;
  },
  variable: (name) => name,
  statement: (code) => `${code};`,
} satisfies Partial<Printer>;

export function indented(lines: readonly string[], depth: number): string {
  return lines.join("\n").replace(/^(?=.)/gm, " ".repeat(depth));
}

/** Items between brackets: beside them if they fit, or on a line of their own, or on a line each. */
export function enclosed(
  open: string,
  items: readonly string[],
  close: string,
  depth: number,
): string {
  const line = items.join(", ");
  if ((open + line + close).length <= WIDEST_LIST) return open + line + close;
  const lines = line.length <= WIDEST_LIST ? line : items.join(",\n");
  return [open.trimEnd(), indented([lines], depth), close.trimStart()].join("\n");
}

/** A list in stretches, for a language that can repeat a number. A count stands for so many misses. */
export function stretchesOf(items: readonly string[]): (string[] | number)[] {
  const stretches: (string[] | number)[] = [];
  for (let at = 0; at < items.length; ) {
    const misses = [...items.slice(at), "end"].findIndex((item) => item !== "0");
    const open = stretches.at(-1);
    if (misses >= SHORTEST_RUN) stretches.push(misses);
    else if (Array.isArray(open)) open.push(items[at] as string);
    else stretches.push([items[at] as string]);
    at += misses >= SHORTEST_RUN ? misses : 1;
  }
  return stretches;
}

/** Such as `[10, 1] + [0] * 17`. */
export function listWithRepeats(items: readonly string[], depth: number): string {
  return stretchesOf(items)
    .map((each) => (Array.isArray(each) ? enclosed("[", each, "]", depth) : `[0] * ${each}`))
    .join(" + ");
}

export function pascalCase(words: string): string {
  return words.replace(/(?:^| )(.)/g, (_, letter: string) => letter.toUpperCase());
}

export function camelCase(words: string): string {
  return pascalCase(words).replace(/^./, (letter) => letter.toLowerCase());
}
