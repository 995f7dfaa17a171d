// Code is compiled with no packages. So what only its tests need, or nothing at all, is cut from a copy.
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { scratchFolder } from "../process/scratch.js";
import { type Linkage, readUnit, type Unit } from "./needs.js";
import { withoutNoise } from "./noise.js";
import { type Grammar, WORD } from "./outline.js";
import { withoutTestClasses } from "./tests.js";

export interface Syntax {
  readonly grammar: Grammar;
  readonly linkage: Linkage;
  /** A line that is an import and no more, but for a byte-order mark. */
  readonly importLine: RegExp;
}

/** Tests are kept if they are all that it has, or the rest uses them, as a runner of its own would. */
export function withoutTests(unit: Unit, { grammar, linkage }: Syntax): Unit {
  const rest = edited(unit, linkage, (text) => withoutTestClasses(text, grammar));
  if (rest === unit) return unit;
  const cut = unit.declares.filter((name) => !rest.declares.includes(name));
  const isUsed = rest.text.match(WORD)?.some((word) => cut.includes(word));
  return rest.declares.length === 0 || isUsed ? unit : rest;
}

/** Without each import that one of a compiler's errors is about. */
export function withoutFailedImports(
  unit: Unit,
  errors: readonly string[],
  { linkage, importLine }: Syntax,
): Unit {
  const failed = errors
    .filter((error) => error.startsWith(unit.file))
    .map((error) => Number(/\d+/.exec(error.slice(unit.file.length))?.[0]));
  if (failed.length === 0) return unit;
  const isFailed = (line: string, at: number): boolean =>
    failed.includes(at + 1) && importLine.test(withoutNoise(line, linkage));
  return edited(unit, linkage, (text) =>
    text
      .split("\n")
      .map((line, at) => (isFailed(line, at) ? "" : line))
      .join("\n"),
  );
}

/** The copy has the file's name and the same lines, so that errors can be placed. */
function edited(unit: Unit, linkage: Linkage, edit: (text: string) => string): Unit {
  // Each byte stands for itself, so that the compiler still chooses the encoding.
  const text = readFileSync(unit.copy, "latin1").replace(/\r\n?/g, "\n");
  const rest = edit(text);
  if (rest === text) return unit;
  const copy = join(scratchFolder(), basename(unit.file));
  writeFileSync(copy, rest, "latin1");
  return { ...readUnit(copy, linkage), file: unit.file };
}
