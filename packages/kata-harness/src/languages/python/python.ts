import { basename } from "node:path";
import { endOutsideBrackets, outdentFrom } from "../ends.js";
import type { Interpreter } from "../interpreter.js";
import { ADAPTER_HINT, driverFile, interpreted, type Language } from "../language.js";
import { anyOf } from "../noise.js";
import type { Grammar } from "../outline.js";
import { sorted } from "../signs.js";
import { PRINTER } from "./printer.js";

const GRAMMAR: Grammar = {
  noise:
    /#.*|(?:\b[fr]{1,2})?(?:"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')/gi,
  embedded: /(?<=^r?f.*\{)[^}]*/gis,
  definitions: [
    /\bclass\s+(?<type>[\p{L}\d_]+)/gu,
    /\bdef\s+(?<name>[\p{L}\d_]+)\s*\(\s*(?:(?:self|cls)\b,?)?(?<parameters>[^)]*)/gu,
  ],
  annotations: {
    "[[int]]": /^[^:,]*:\s*[\w.]+\[[\w.]+\[int\b/,
    "[int]": /^[^:,]*:\s*(?:[\w.]+\[int\b|[Ll]ist\b(?!\[))/,
    "[text]": /^[^:,]*:\s*[\w.]+\[str\b/,
  },
  givesText: /^def\s*\((?:[^()]|\([^()]*\))*\)\s*->\s*str\b/,
  defines: /\b(?:def|class|lambda)\b/,
  endOf: (code, start) => endOutsideBrackets(code, start, outdentFrom(code, start)),
  tests: anyOf(
    /^class\s+\w+\([\w.]*TestCase\)/,
    /^class\s+Test(?=.*\n(?:[ \t].*\n|\n)*?[ \t]+def test)/,
    /^(?:def test(?![a-z])|assert\b|@pytest\b)|(?<=^@pytest\b.*\n)def\b/,
  ),
  constructorName: "__init__",
  stub: /^def\s*\(.*\)[^:\n]*:\s*(?:""\s*)?(?:pass|\.\.\.|return(?: 0| -1| None)?|raise\b.*)?\s*$/,
  imports: /^\s*(?:from|import)\s.*/gm,
  prints: /\bprint\b|\bstdout\b/,
  prompts: /\b(?:raw_)?input\(|\bstdin\b|\bargv\b/,
};

const INTERPRETER: Interpreter = {
  name: "Python",
  oldest: "3.9",
  neededIn: [[/^pyproject\.toml$/, /^requires-python\s*=\s*["'][>=~]=\s*(\d+\.\d+)/m]],
  additions: [
    ["3.10", /^SyntaxError/, /^[ \t]*match\b.*:\s+case\b/m],
    ["3.10", /zip\(\) takes no keyword|for \|: 'type' and|(?:attribute|import name) 'pairwise'/],
    ["3.10", /import name 'TypeAlias'/],
    ["3.10", /dataclass\(\) got an unexpected keyword argument '(?:slots|kw_only)'/],
    ["3.11", /import name '(?:Self|StrEnum)'/],
    ["3.12", /^SyntaxError/, /^type \w+\b.*=|\b(?:def|class) \w+\[/m],
    ["3.12", /^SyntaxError: f-string: unmatched '[[(]'/],
    ["3.12", /(?:attribute|import name) '(?:batched|sumprod|override)'/],
    ["3.13", /module 'copy' has no attribute 'replace'/],
    ["3.14", /map\(\) takes no keyword/],
  ],
  removals: [
    ["2", /name '(?:xrange|raw_input|unicode|basestring|long|reduce|cmp)' is not defined/],
    ["2", /attribute '(?:iter(?:items|keys|values)|has_key|izip|maxint)'|call to 'print'/],
  ],
  versionFile: /^\.python-version$/,
  stricterSince: ["3.0", /^(?:Type|Attribute)Error/],
  // Windows has a launcher, py, and its python3 may be no more than a link to a shop.
  ...(process.platform === "win32"
    ? {
        commands: [["python"], ["py", "-3"], ["python3"]],
        commandFor: (version) => ["py", `-${version}`],
      }
    : { commands: [["python3"], ["python"]], commandFor: (version) => [`python${version}`] }),
  introduction: ["-S", "-c", "import sys; print(sys.version.split()[0] + ' ' + sys.executable)"],
  env: { PYTHONIOENCODING: "utf-8" },
};

export const PYTHON: Language = {
  name: "Python",
  extensions: /\.py$/,
  notSource: ["venv", "env", "site-packages", "__pycache__", "build", "dist"],
  isOfTheBuild: (file) => /^(?:setup|manage|build|noxfile|tasks|fabfile)\.py$/.test(basename(file)),
  index: "__init__",
  grammar: GRAMMAR,
  troubleIn: sorted(
    ["memory", /^MemoryError/m],
    ["syntax", /^(?:Syntax|Indentation|Tab)Error/],
    ["dependency", /^(?:ModuleNotFound|Import|FileNotFound)Error/],
    ["tests", /^(?:SystemExit|AssertionError)/, /\b(?:unittest|pytest)\.main\b|^assert\b/m],
    ["input", /^(?:EOFError|IndexError|SystemExit)|timed out/, GRAMMAR.prompts],
    ["argument", /'int' object|type 'int'|unpack non-iterable int/],
    ["unwritten", /^(?:NotImplemented|Name|UnboundLocal)Error/],
  ),
  printer: PRINTER,
  adapter: () => ({
    name: "score_balls",
    place: "to the end of",
    lines: ["def score_balls(balls):", `    # ${ADAPTER_HINT}`, "    return total"],
  }),
  guard: 'if __name__ == "__main__":',
  build: interpreted(INTERPRETER, (python) => ({
    // -B writes no __pycache__ into the solution's folder.
    argv: [...python, "-B", "-X", "utf8", driverFile("python/driver.py"), process.cwd()],
    isWatched: true,
  })),
};
