import { anyOf } from "../noise.js";
import type { Grammar } from "../outline.js";

/** The lines of a here document. The line that starts it is code. */
const DOCUMENT = /\n(?<=<<[~-]?["']?([A-Z_]+)\b.*\n)[\s\S]*?^[ \t]*\1$/;
const COMMENT = /#.*|^=begin[\s\S]*?^=end/;
const STRING = /"(?:\\.|#\{[^}\n]*\}|(?!#\{)[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/;

const DEF = String.raw`def\s+(?:\w+\.)?`;
/** With its body after an equals sign, a method has no `end`. */
const ENDLESS = String.raw`${DEF}\w+[?!]?(?:\([^)]*\)[ \t]*|[ \t]+)=\s*`;
/** Anywhere else, a condition or a loop follows the statement that it is about, and has no `end`. */
const BEFORE_VALUE = String.raw`(?<=(?:^|[;=(|&,{[<+*-]|\b(?:then|else|do))[ \t]*)`;
const OPENER = [
  String.raw`${DEF}\w*`,
  String.raw`(?:class|module|begin|case|do)\b`,
  String.raw`${BEFORE_VALUE}(?:(?:if|unless)\b|(?:while|until|for)\b(?:[^\n;]*\bdo\b)?)`,
].join("|");
/** A word is no keyword where it is a method's name, a variable, a symbol or a key. */
const KEYWORD = String.raw`(?<![\w.:@$])(?!\w+[?!:])(?:${ENDLESS}|(?<opens>${OPENER})|(?<closes>end\b))`;

export const GRAMMAR: Grammar = {
  noise: anyOf(DOCUMENT, COMMENT, STRING),
  document: /^\n/,
  embedded: /(?<=#\{)[^}]*/g,
  definitions: [
    /(?<![.\w])(?:class|module)[ \t]+(?:\w+::)*(?<type>\p{Lu}[\p{L}\d_]*)/gu,
    /\bdef\s+(?:\w+\.)?(?<name>[\p{L}\d_]+[?!=]?)[ \t]*\(?(?<parameters>[^)\n;=]*)/gu,
  ],
  defines: /\b(?:def|class|module)\s/,
  endOf,
  tests: anyOf(
    /\bclass\s+\S+\s*<\s*(?:Test::Unit|Mini[Tt]est)::/,
    /^[ \t]*(?:(?:RSpec\.)?describe[ (]|it[ (]+"").*\bdo\b/,
  ),
  nesting: new RegExp(KEYWORD, "gm"),
  constructorName: "initialize",
  stub: /^def[^(\n;=]*(?:\([^)]*\))?[\s;=]*(?:(?:return )?(?:0|-1|nil)|raise\b.*)?[\s;]*$/,
  imports: /^\s*(?:require|load).*/gm,
  prints: /\b(?:puts|print|printf|pp)\b/,
  prompts: /\bgets\b|\bSTDIN\b|\$stdin\b|\bARGV\b/,
};

/** A definition reaches as far as its own `end`; or, if it has none, to the end of its statement. */
function endOf(code: string, start: number): number {
  const signs = new RegExp(String.raw`${KEYWORD}|(?<stops>[\n;](?!\s*\.))`, "gm");
  signs.lastIndex = start;
  let depth = 0;
  for (const { groups: { opens, closes, stops } = {}, index } of code.matchAll(signs)) {
    if (opens) depth++;
    if (closes) depth--;
    if (depth <= 0 && (closes || stops)) return index;
  }
  return code.length;
}
