import { readFileSync } from "node:fs";
import { basename, dirname, sep } from "node:path";
import { ADAPTER_HINT, type Adapter, asTheyAre, driverFile, type Language } from "../language.js";
import { MEMORY_MB } from "../memory.js";
import { sorted } from "../signs.js";
import { caveatsOf, type Versions } from "../versions.js";
import { GRAMMAR } from "./grammar.js";
import { PRINTER } from "./printer.js";

const TOOLING =
  /\.(?:config|conf|min|bundle|umd|esm|d)\.\w+$|^(?:build|(?:gulp|grunt|bolt|jake)file)\.\w+$/i;
const COMPILED = /^\/\/# sourceMappingURL=|\b__esModule\b/m;
/** A field that is read, of something other than the object itself. */
const FIELD =
  /(?<!\bthis|\bMath|\bNumber|\bmodule|[.\d])\.(?!length\b|prototype\b)([\w$]+)\b(?!\s*(?:\(|=[^=]))/g;

const NODE: Versions = {
  name: "Node",
  additions: [
    ["21", /(?:Object|Map)\.groupBy is not a function/],
    ["22", /\bIterator is not defined|(?<!Object)\.(?:values|keys|entries)\(\.{3}\)\.\w+ is not a/],
    // A slice of a line lacks these too.
    ["22", /(?<!slice)\(\.{3}\)\.(?:take|drop|map|filter|reduce|toArray) is not a/, /\byield\b/],
  ],
};

const troubleIn = sorted(
  ["memory", /^FATAL ERROR: .* out of memory|Fatal JavaScript (?:invalid size|out of memory)/m],
  ["syntax", /^SyntaxError/],
  ["tests", /\b(?:describe|test|it|expect) is not defined|vitest|^AssertionError/i],
  [
    "dependency",
    /Cannot find (?:module|package)|ENOENT|^ReferenceError: (?:[A-Z$_]|document|window)/,
  ],
  ["input", /undefined|prompt|timed out|a crash/, GRAMMAR.prompts],
  ["argument", /is not iterable|^TypeError: (?!this\.).* is not a function/],
  ["unwritten", /^ReferenceError|implement|Remove this/i],
);

export const JAVASCRIPT: Language = {
  name: "JavaScript",
  extensions: /\.[cm]?js$/,
  notSource: ["node_modules", "bower_components", "vendor", "build", "dist", "out", "coverage"],
  isOfTheBuild: (file, project) => TOOLING.test(basename(file)) || isBuilt(file, project),
  index: "index",
  grammar: GRAMMAR,
  // A field that a value lacks is no error here, so the source has to show that one is wanted.
  troubleIn: (failure, code) =>
    troubleIn(failure, code) ?? (wantsFields(code) ? "argument" : undefined),
  printer: PRINTER,
  adapter: (text) => adapterFor(text, "(balls)"),
  guard: "if (require.main === module), or in a file of its own",
  build: async (files) => ({
    // Node cannot take its own stdin away from a solution that reads it, so the driver talks aside.
    launch: {
      argv: [
        process.execPath,
        `--max-old-space-size=${MEMORY_MB}`,
        // A check is over before optimised code has paid for its compiling.
        "--no-opt",
        // One would be taken for the cause, if the solution then exits.
        "--no-warnings",
        driverFile("javascript/driver.cjs"),
      ],
      aside: true,
    },
    parts: asTheyAre(files),
    ...caveatsOf(NODE, process.versions.node, dirname(files[0] as string)),
  }),
};

export const TYPESCRIPT: Language = {
  ...JAVASCRIPT,
  name: "TypeScript",
  extensions: /\.[cm]?ts$/,
  adapter: (text) => adapterFor(text, "(balls: number[]): number"),
};

/** JavaScript is built if it has a twin in TypeScript; or one in src/, and a compiler's marks or a home in lib/. */
function isBuilt(file: string, project: readonly string[]): boolean {
  if (!JAVASCRIPT.extensions.test(file)) return false;
  const stem = (path: string): string => basename(path).replace(/\.\w+$/, "");
  const isCompiled = (): boolean => COMPILED.test(readFileSync(file, "utf8"));
  return project.some((twin) => {
    if (twin === file || stem(twin) !== stem(file)) return false;
    const [before, after] = twin.split(`${sep}src${sep}`);
    const isNear = after ? file.startsWith(before + sep) : dirname(twin) === dirname(file);
    if (TYPESCRIPT.extensions.test(twin)) return isNear || isCompiled();
    return (
      isNear && after !== undefined && (file.startsWith(`${before}${sep}lib${sep}`) || isCompiled())
    );
  });
}

/** Whether some code reads a field that it never sets, or takes an argument apart. */
function wantsFields(code: string): boolean {
  const isSet = (field: string): boolean =>
    new RegExp(`(?<![\\w$])${field.replaceAll("$", "\\$")}\\s*(?:[:(]|=[^=])`).test(code);
  return (
    /\(\s*\{[\w\s,]+\}[^)]*\)\s*(?:\{|=>)/.test(code) ||
    [...code.matchAll(FIELD)].some(([, field = ""]) => !isSet(field))
  );
}

/** It is exported as the rest of the file is. */
function adapterFor(text: string, signature: string): Adapter {
  const isModule = /^\s*export\s/m.test(text);
  const isCommon = !isModule && /\bexports\b/.test(text);
  const lines = [
    `${isModule ? "export " : ""}function scoreBalls${signature} {`,
    `  // ${ADAPTER_HINT}`,
    "  return total;",
    "}",
    ...(isCommon ? ["module.exports.scoreBalls = scoreBalls;"] : []),
  ];
  return { name: "scoreBalls", place: "to the end of", lines };
}
