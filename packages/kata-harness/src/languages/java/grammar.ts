import { endOfBraces } from "../ends.js";
import type { Linkage } from "../needs.js";
import { anyOf, C_COMMENT } from "../noise.js";
import { type Grammar, STUB_IN_BRACES } from "../outline.js";
import { classWith } from "../tests.js";

const STRING = /"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'/;
const noise = anyOf(C_COMMENT, STRING);
const TYPE = /(?<!\.)\b(?:class|interface|enum|record)\s+(?<type>[\p{L}_$][\p{L}\d_$]*)/gu;

export const GRAMMAR: Grammar = {
  noise,
  definitions: [
    TYPE,
    /(?<![\p{L}\d_$.]|\bnew\s+)(?!(?:if|for|while|switch|catch|try|synchronized)\b)(?<name>[\p{L}_$][\p{L}\d_$]*)\s*\((?<parameters>[^()]*)\)\s*(?:throws[\s\w.,]+)?\{/gu,
  ],
  defines: /\b(?:class|interface|enum|record)\s/,
  endOf: endOfBraces,
  tests: classWith(/@(?:[\w.]+\.)?(?:Parameterized)?Test\b|\bextends\s+TestCase\b/),
  stub: STUB_IN_BRACES,
  imports: /^\s*(?:import|package)\s.*/gm,
  prints: /\bSystem\.(?:out|err)\b|\bprintl?n?\(/,
  prompts: /\bSystem\.in\b|\.(?:nextLine|readLine)\(/,
};

export const LINKAGE: Linkage = { noise, space: /\bpackage\s+([\p{L}\d_.]+)/u, declaration: TYPE };
