import type { Interpreter } from "../interpreter.js";
import { ADAPTER_HINT, driverFile, interpreted, type Language } from "../language.js";
import { sorted } from "../signs.js";
import { GRAMMAR } from "./grammar.js";
import { PRINTER } from "./printer.js";

/** A key that leaves out its value, as in `{ pins: }`. Among parameters, any Ruby allows that. */
const BARE_KEY = /\w:(?=\s*[,)}\]])(?<!(?:\bdef |->)[^(\n]*(?:\([^()]*)?)/;

/** Before Ruby 3, a hash could be given in their place. */
const TAKES_KEYWORDS = /\bdef [\w.?!]+(?:\([^)]*| [^\n;]*)(?:\w:(?!:)|\*\*)/;

const INTERPRETER: Interpreter = {
  name: "Ruby",
  oldest: "2.7",
  neededIn: [[/^Gemfile$/, /^ruby\W+(\d+\.\d+)/m]],
  additions: [
    ["3.0", /^SyntaxError/, /\bdef [\w.?!]+(?:\([^()]*\))? = /],
    ["3.0", /method .except. for .*Hash/],
    ["3.1", /^SyntaxError.*unexpected '[,)}\]]'/, BARE_KEY],
    ["3.1", /method .intersect\?. for .*Array/],
    ["3.2", /method .ceildiv. for .*Integer/],
    ["3.2", /after a struct took its keywords/],
    ["3.2", /constant (?:\w+::)*(?:Data|Set)\b|method .define. for Data/],
    ["3.4", /variable or method .it. for|method .fetch_values. for .*Array/],
    ["4.0", /method .rfind. for .*Array/],
  ],
  removals: [
    ["2", /constant (?:\w+::)*(?:Fix|Big)num\b/],
    ["3.1", /method .[=!]~. for .*(?:Integer|Array)/],
  ],
  versionFile: /^\.ruby-version$/,
  stricterSince: ["3.0", /^ArgumentError: wrong number of arguments/, TAKES_KEYWORDS],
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
    argv: [...ruby, "-Eutf-8", driverFile("ruby/driver/main.rb")],
    isWatched: true,
  })),
};
