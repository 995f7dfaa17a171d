// Finds the tests in a file by what they hold. Its name may be in any human language, or be the solution's.

import { withNoiseBlanked } from "./noise.js";
import { type Grammar, outlineOfCode } from "./outline.js";
import { type Source, sourceOf } from "./source.js";

type Block = [start: number, end: number];

/** Its attributes or annotations, and then its modifiers. */
const BEFORE_A_CLASS = /(?<=((?:\[[^[\]]*\]\s*|@[\w.]+(?:\([^()]*\))?\s+|\b[a-z]+[ \t]+)*))/y;

/** As if they were a file of their own, with the same path and imports. */
export function testsIn(source: Source): Source | undefined {
  const { path, language } = source;
  const { grammar } = language;
  const text = source.text.replace(/\r\n?/g, "\n");
  const code = withNoiseBlanked(text, grammar);
  const blocks = testBlocksIn(code, grammar);
  if (blocks.length === 0) return undefined;

  const cut = (whole: string): string => blocks.map((block) => whole.slice(...block)).join("\n");
  return sourceOf({ path, language, text: cut(text) }, () => ({
    ...outlineOfCode(cut(code), grammar),
    imports: source.imports,
  }));
}

/** Some text with each class of tests made blank, and the rest in its place. */
export function withoutTestClasses(text: string, grammar: Grammar): string {
  const code = withNoiseBlanked(text, grammar);
  return testBlocksIn(code, grammar).reduce((rest, [keyword, end]) => {
    BEFORE_A_CLASS.lastIndex = keyword;
    const start = keyword - (BEFORE_A_CLASS.exec(code)?.[1]?.length ?? 0);
    return rest.slice(0, start) + rest.slice(start, end).replace(/./g, " ") + rest.slice(end);
  }, text);
}

function testBlocksIn(code: string, grammar: Grammar): Block[] {
  const blocks: Block[] = [];
  for (const { 0: head, index } of code.matchAll(grammar.tests)) {
    const end = grammar.endOf(code, index);
    // A class that ends before the mark is only the last to come before it.
    const hasTheMark = index + head.length <= end;
    if (hasTheMark && index >= (blocks.at(-1)?.[1] ?? 0)) blocks.push([index, end]);
  }
  return blocks;
}

/** Finds the start of each class in which a mark comes before any other class does. */
export function classWith({ source: mark }: RegExp): RegExp {
  return new RegExp(String.raw`(?<![\w.:])class\s(?:(?!\sclass\s)[\s\S])*?(?:${mark})`, "g");
}
