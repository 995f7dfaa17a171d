import { endOutsideBrackets } from "../ends.js";
import type { Linkage } from "../needs.js";
import { anyOf, C_COMMENT, type Noisy } from "../noise.js";
import type { Grammar } from "../outline.js";
import { classWith } from "../tests.js";

const STRING = /"""[\s\S]*?"""|"(?:\\.|\$\{[^}\n]*\}|(?!\$\{)[^"\\\n])*"|'(?:\\.|[^'\\\n])'/;
const TEST_TITLE = /`.*?`/;
const NOISY: Noisy = {
  noise: anyOf(C_COMMENT, STRING, TEST_TITLE),
  embedded: /(?<=\$\{)[^}]*|(?<=\$)\w+/g,
};
const NAME = String.raw`[\p{L}_][\p{L}\d_]*`;
const TYPE = String.raw`(?<!::|\bcompanion\s+)\b(?:class|interface|object|typealias)[ \t]+`;
/** Its type parameters, and the type that it extends. */
const BEFORE_NAME = String.raw`\s+(?:<.*?>\s*)?(?:[^=(){}:\n]+\.)?`;
/** What other files can use stands at the start of its line. */
const TOP_LEVEL = String.raw`^(?:(?!private\b)\w+ )*(?:fun|va[lr])${BEFORE_NAME}(?!main\b)`;
const MODIFIERS = String.raw`(?:@\S+\s+|[a-z]+[ \t]+)*`;
/** What follows a definition: a semicolon, whatever starts after its block, or a line that declares something. */
const NEXT = [
  ";",
  String.raw`(?<=\})\s*(?!(?:else|catch|finally)\b)[\w@]`,
  String.raw`\n[ \t]*${MODIFIERS}(?:(?:fun|va[lr]|class|interface|typealias|companion|init)\b|object\s+\w)`,
].join("|");

export const GRAMMAR: Grammar = {
  ...NOISY,
  definitions: [
    `${TYPE}(?<type>${NAME})`,
    String.raw`\bfun${BEFORE_NAME}(?<name>${NAME})\s*\((?<parameters>[^)]*)`,
    // A property that is worked out, and a constructor's body.
    String.raw`\bva[lr]${BEFORE_NAME}(?<name>${NAME})[^=\n]*\s+(?:get\(\)|by lazy)`,
    String.raw`\b(?<name>init)\s*\{`,
  ].map((pattern) => new RegExp(pattern, "gu")),
  defines: /\b(?:class|object|fun)\s/,
  endOf: (code, start) => endOutsideBrackets(code, start, NEXT),
  tests: classWith(/@(?:Parameterized)?Test(?:Factory)?\b|:\s*\w*(?:Spec|Spek)\(/),
  constructorName: "init",
  stub: /^[^{=]*(?:(?:=|\{\s*(?:return\b)?)\s*(?:0|-1|TODO\(.*|throw\b.*)?)?[\s}]*$/,
  imports: /^\s*(?:import|package)\s.*/gm,
  prints: /\bprint(?:ln)?\(/,
  prompts: /\bread(?:Line|ln|lnOrNull)\(|\bScanner\(/,
};

export const LINKAGE: Linkage = {
  ...NOISY,
  space: /\bpackage\s+([\p{L}\d_.]+)/u,
  declaration: new RegExp(`${TYPE}(${NAME})|${TOP_LEVEL}(${NAME})`, "gmu"),
};
