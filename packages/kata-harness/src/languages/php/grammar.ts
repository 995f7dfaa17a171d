import { endOfBraces } from "../ends.js";
import type { Linkage } from "../needs.js";
import { type Grammar, STUB_IN_BRACES } from "../outline.js";

// A page's text is noise too; and so is the $ of a variable, which is no part of its name.
const noise =
  /\/\/.*|#.*|\/\*[\s\S]*?\*\/|<<<\s*["']?(\w+)[\s\S]*?\n\s*\1\b|"(?:\\[\s\S]|[^"\\])*"|'(?:\\[\s\S]|[^'\\])*'|(?:^|\?>)(?:[^<]|<(?!\?))+|\$/g;
const TYPE =
  /(?<!::|->)\b(?:class|interface|trait|enum)\s+(?!extends\b|implements\b)(?<type>[\p{L}_][\p{L}\d_]*)/giu;

export const GRAMMAR: Grammar = {
  noise,
  document: /^<<</,
  embedded: /(?<=\$|->)\w+/g,
  definitions: [TYPE, /\bfunction\s+&?(?<name>[\p{L}_][\p{L}\d_]*)\s*\((?<parameters>[^)]*)/giu],
  defines: /\b(?:function|class)\s/i,
  endOf: endOfBraces,
  tests: /\bclass\s+\w+\s+extends\s+[\w\\]*(?:TestCase|ObjectBehavior)\b/g,
  constructorName: "__construct",
  stub: STUB_IN_BRACES,
  imports: /\b(?:use|require|include)(?:_once)?\b.*;/g,
  prints: /\b(?:echo|print|printf|print_r|var_dump|STDOUT)\b/,
  prompts: /\bSTDIN\b|\breadline\(|\bargv\b|\b_(?:GET|POST|REQUEST)\b|php:\/\/stdin/,
};

export const LINKAGE: Linkage = {
  noise,
  space: /\bnamespace\s+([\p{L}\d_\\]+)/u,
  declaration: TYPE,
};
