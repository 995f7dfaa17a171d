import { endOfBraces } from "../ends.js";
import { anyOf, C_COMMENT } from "../noise.js";
import { type Grammar, STUB_IN_BRACES, WORD } from "../outline.js";

const NAME = String.raw`(?<![\w$])(?<name>${WORD.source})`;
const RESULT = String.raw`:(?:[^{};=()\n]|\{[^{}]*\})+`;
const PARAMETERS = String.raw`\((?<parameters>[^()]*(?:\([^()]*\)[^()]*)*)\)\s*(?:${RESULT})?`;
/** The start of `Game.prototype.roll =`, `roll:` or `const roll: Roller =`. */
const GIVEN = String.raw`(?:(?<owner>[\w$]+)\.prototype\.)?${NAME}\s*(?:(?::[^=;,(){}\n]+)?=|:)\s*(?:async\s*)?`;

const STRING = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`/;
/** A slash starts one only where a value is due. One for a spare, /\//, would pass for a comment. */
const PATTERN = /\/(?<=(?:[(,=:[!&|?>]|\breturn)\s*\/)(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/[\\\n])+\//;

export const GRAMMAR: Grammar = {
  noise: anyOf(C_COMMENT, STRING, PATTERN),
  embedded: /(?<=\$\{)[^}]*/g,
  definitions: [
    String.raw`\bclass\s+(?!extends\b)(?<type>${WORD.source})`,
    String.raw`(?<![=:]\s*)\bfunction[\s*]+${NAME}\s*(?:<[^(]*>)?\((?<parameters>[^)]*)`,
    String.raw`\bexports\s*=\s*function\s+${NAME}\s*\((?<parameters>[^)]*)`,
    String.raw`(?!exports\b)${GIVEN}function\b[^(]*\((?<parameters>[^)]*)`,
    String.raw`(?!exports\b)${GIVEN}${PARAMETERS}=>`,
    // An arrow function in brackets. One with no parameters is usually a scope, and is called at once.
    String.raw`(?!exports\b)${GIVEN}\(\((?<parameters>[^()]+)\)\s*=>`,
    String.raw`(?!exports\b)${GIVEN}(?<parameters>[\w$]+)\s*=>`,
    // A method.
    String.raw`(?<!\.|\bfunction\s+)(?!(?:if|for|while|switch|catch|function)\b)${NAME}\s*${PARAMETERS}\{`,
  ].map((pattern) => new RegExp(pattern, "g")),
  annotations: {
    "[[int]]":
      /^[^:,]*:\s*(?:readonly\s+)?(?:number\[\]\[\]|\w*Array<(?:number\[|\w*Array<number)|\[number)/,
    "[int]": /^[^:,]*:\s*(?:readonly\s+)?(?:number\[\]|\w*Array<number>)/,
    "[text]": /^[^:,]*:\s*(?:readonly\s+)?(?:string\[\]|\w*Array<string>)/,
  },
  givesText: /^[^(]*\((?:[^()]|\([^()]*\))*\)\s*:\s*(?:Promise<)?string\b(?!\[)/,
  defines: /\b(?:function|class)\b|=>|\)\s*\{/,
  endOf: endOfBraces,
  tests: anyOf(
    /(?<![\w$.])(?:describe|suite|it|test)(?:\.each\b|\s*\(\s*""\s*,\s*(?:async\b|function\b|\())/,
    /(?<![\w$.])beforeEach\(/,
  ),
  stub: STUB_IN_BRACES,
  constructorName: "constructor",
  imports: /\b(?:from|require|import)\s*\(?["'`].*?["'`]/g,
  // To write to a page is to print.
  prints: /\bconsole\.|\bstdout\b|\bdocument\.|\$\(|\balert\(/,
  prompts: /\bstdin\b|\breadline|\bprompt\(|\.question\(|\bargv\b/i,
};
