import { ADAPTER_HINT, driverFile, interpreted, type Language, sorted } from "../language.js";
import { MEMORY_MB } from "../memory.js";
import { endOfIndentation, type Grammar } from "../outline.js";
import type { Interpreter } from "../toolchain.js";
import { PRINTER } from "./printer.js";

const GRAMMAR: Grammar = {
  noise: /#.*|^=begin[\s\S]*?^=end|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/gm,
  definitions: [
    /(?<![.\w])(?:class|module)[ \t]+(?:\w+::)*(?<type>\p{Lu}[\p{L}\d_]*)/gu,
    /\bdef\s+(?:\w+\.)?(?<name>[\p{L}\d_]+[?!=]?)[ \t]*\(?(?<parameters>[^)\n;]*)/gu,
  ],
  defines: /\b(?:def|class|module)\s/,
  endOf: endOfIndentation,
  constructorName: "initialize",
  stub: /^def.*\s*(?:(?:return )?(?:0|-1|nil)|raise\b.*)?\s*$/,
  imports: /^\s*(?:require|load).*/gm,
  prints: /\b(?:puts|print|printf|pp)\b/,
  prompts: /\bgets\b|\bSTDIN\b|\$stdin\b|\bARGV\b/,
};

const INTERPRETER: Interpreter = {
  name: "Ruby",
  oldest: "2.7",
  versionFile: /^\.ruby-version$/,
  commands: [["ruby"]],
  commandFor: (version) => [`ruby${version}`],
  introduction: ["--disable-gems", "-rrbconfig", "-e", "print RUBY_VERSION, ' ', RbConfig.ruby"],
};

export const RUBY: Language = {
  name: "Ruby",
  extensions: /\.rb$/,
  notSource: ["vendor", "coverage", "bin"],
  grammar: GRAMMAR,
  troubleIn: sorted(
    ["memory", /^NoMemoryError|failed to allocate memory/],
    ["syntax", /^SyntaxError/],
    ["tests", /RSpec|\bdescribe\b/, /\bdescribe\b/],
    ["dependency", /^(?:LoadError|Errno::ENOENT)|uninitialized constant/],
    ["input", /\bnil\b|timed out|^SystemExit/, GRAMMAR.prompts],
    ["argument", /undefined method .* for .*Integer|conversion of \w+ into Integer/],
    ["unwritten", /^(?:NotImplementedError|NameError)/],
  ),
  printer: PRINTER,
  adapter: () => ({
    name: "score_balls",
    place: "to the end of",
    lines: ["def score_balls(balls)", `  # ${ADAPTER_HINT}`, "  total", "end"],
  }),
  guard: "if __FILE__ == $PROGRAM_NAME",
  build: interpreted(INTERPRETER, (ruby) => ({
    argv: [ruby, "-Eutf-8", driverFile("ruby/driver.rb"), `${MEMORY_MB}`],
  })),
};
