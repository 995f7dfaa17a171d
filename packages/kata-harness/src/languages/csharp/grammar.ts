import { endOfBraces } from "../ends.js";
import type { Linkage } from "../needs.js";
import { type Grammar, STUB_IN_BRACES } from "../outline.js";

// A string with a $ before it holds code.
const noise =
  /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|(?<!\$)"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'/g;
const TYPE =
  /(?<!\.)\b(?:class|interface|enum|struct|record)\s+(?!class\b|struct\b|where\b)(?<type>[\p{L}_][\p{L}\d_]*)/gu;
const EXTENSION = /(\w+)\s*(?:<[\w, ]+>)?\(\s*this\s+\w/;
const DELEGATE = /\bdelegate\s+\S+\s+(\w+)/;

export const GRAMMAR: Grammar = {
  noise,
  definitions: [
    TYPE,
    /(?<![\p{L}\d_.]|\bnew\s+)(?!(?:if|for|foreach|while|switch|catch|using|lock|when|new|base|this)\b)(?<name>[\p{L}_][\p{L}\d_]*)\s*\((?<parameters>[^()]*)\)\s*(?::\s*\w+\s*\([^{]*\)\s*)?(?:\{|=>)/gu,
    // A property.
    /(?<=[\w>\]?][ \t]+)(?<name>[\p{L}_][\p{L}\d_]*)\s*(?:=>|\{\s*get\b)/gu,
  ],
  defines: /\b(?:class|interface|struct|record)\s/,
  endOf: endOfBraces,
  stub: STUB_IN_BRACES,
  imports: /^\s*(?:using|namespace)\s.*/gm,
  prints: /\bConsole\.Write/,
  prompts: /\bConsole\.Read/,
};

export const LINKAGE: Linkage = {
  noise,
  space: /\bnamespace\s+([\p{L}\d_.]+)/u,
  declaration: new RegExp([TYPE, EXTENSION, DELEGATE].map(({ source }) => source).join("|"), "gu"),
  partial: /\bpartial\b/,
};
