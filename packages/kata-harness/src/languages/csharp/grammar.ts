import { endOfBraces } from "../ends.js";
import type { Linkage } from "../needs.js";
import { anyOf, C_COMMENT, type Noisy } from "../noise.js";
import { type Grammar, STUB_IN_BRACES } from "../outline.js";
import { classWith } from "../tests.js";

const RAW = /\$*"""[\s\S]*?"""/;
/** The code in its braces may have strings of its own. */
const INTERPOLATED = /@?\$@?"(?:\\.|\{\{|\{[^{}\n]*\}|[^"\\\n{])*"/;
const STRING = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'/;
const NOISY: Noisy = {
  noise: anyOf(C_COMMENT, RAW, INTERPOLATED, STRING),
  embedded: /(?<=^@?\$.*\{)[^}]*/gs,
};
const TYPE =
  /(?<!\.)\b(?:class|interface|enum|struct|record)\s+(?!class\b|struct\b|where\b)(?<type>[\p{L}_][\p{L}\d_]*)/gu;
const EXTENSION = /(\w+)\s*(?:<[\w, ]+>)?\(\s*this\s+\w/;
const DELEGATE = /\bdelegate\s+\S+\s+(\w+)/;

export const GRAMMAR: Grammar = {
  ...NOISY,
  definitions: [
    TYPE,
    /(?<![\p{L}\d_.]|\bnew\s+)(?!(?:if|for|foreach|while|switch|catch|using|lock|when|new|base|this)\b)(?<name>[\p{L}_][\p{L}\d_]*)\s*\((?<parameters>[^()]*)\)\s*(?::\s*\w+\s*\([^{]*\)\s*)?(?:\{|=>)/gu,
    // A property.
    /(?<=[\w>\]?][ \t]+)(?<name>[\p{L}_][\p{L}\d_]*)\s*(?:=>|\{\s*get\b)/gu,
  ],
  defines: /\b(?:class|interface|struct|record)\s/,
  endOf: endOfBraces,
  tests: classWith(/\[(?:Test(?:Method|Case)?|Fact|Theory)\b/),
  stub: STUB_IN_BRACES,
  imports: /^\s*(?:using|namespace)\s.*/gm,
  prints: /\bConsole\.Write/,
  prompts: /\bConsole\.Read/,
};

export const LINKAGE: Linkage = {
  ...NOISY,
  space: /\bnamespace\s+([\p{L}\d_.]+)/u,
  declaration: new RegExp([TYPE, EXTENSION, DELEGATE].map(({ source }) => source).join("|"), "gu"),
  partial: /\bpartial\b/,
};
