// Finds the tests in a file by what they hold. Its name may be in any human language, or be the solution's.

import { withNoiseBlanked } from "./noise.js";
import { outlineOfCode } from "./outline.js";
import { type Source, sourceOf } from "./source.js";

/** As if they were a file of their own, with the same path and imports. */
export function testsIn(source: Source): Source | undefined {
  const { path, language } = source;
  const { grammar } = language;
  const text = source.text.replace(/\r\n?/g, "\n");
  const code = withNoiseBlanked(text, grammar);
  const blocks: [start: number, end: number][] = [];
  for (const { index } of code.matchAll(grammar.tests))
    if (index >= (blocks.at(-1)?.[1] ?? 0)) blocks.push([index, grammar.endOf(code, index)]);
  if (blocks.length === 0) return undefined;

  const cut = (whole: string): string => blocks.map((block) => whole.slice(...block)).join("\n");
  return sourceOf({ path, language, text: cut(text) }, () => ({
    ...outlineOfCode(cut(code), grammar),
    imports: source.imports,
  }));
}

/** Finds the start of each class in which a mark comes before any other class does. */
export function classWith({ source: mark }: RegExp): RegExp {
  return new RegExp(String.raw`(?<![\w.:])class\s(?:(?!\sclass\s)[\s\S])*?(?:${mark})`, "g");
}
