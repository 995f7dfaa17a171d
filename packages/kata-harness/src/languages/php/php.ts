import { existsSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolder } from "../../process/scratch.js";
import { findAbove } from "../above.js";
import type { Interpreter } from "../interpreter.js";
import { ADAPTER_HINT, driverFile, interpreted, type Language } from "../language.js";
import { MEMORY_MB } from "../memory.js";
import { readUnit } from "../needs.js";
import { withoutNoise } from "../noise.js";
import { sorted } from "../signs.js";
import { GRAMMAR, LINKAGE } from "./grammar.js";
import { PRINTER } from "./printer.js";

const INTERPRETER: Interpreter = {
  name: "PHP",
  oldest: "8.1",
  neededIn: [[/^composer\.json$/, /"php"\s*:\s*"[\^~>= ]*(\d+\.\d+)/]],
  additions: [
    ["8.2", /unexpected token "readonly"/, /\breadonly (?:final |abstract )?class\b/],
    ["8.2", /Traits cannot have constants/],
    ["8.3", /unexpected identifier .*, expecting "="/, /\bconst \w+ \w+ ?=/],
    ["8.4", /Multiple access type modifiers/, /\(set\)/],
    ["8.4", /unexpected token "\{"/, /\{\s*[gs]et\s*(?:=>|[{(;])/],
    ["8.4", /unexpected token "->"/, /(?<!\()\bnew [\w\\]+\(.*\)\s*->/],
    ["8.4", /undefined function \S*array_(?:all|any|find|find_key)\(/],
    ["8.5", /unexpected token ">"/, /\|>/],
    ["8.5", /undefined function \S*array_(?:first|last)\(/],
  ],
  removals: [
    ["5", /undefined function (?:split|ereg)\(/],
    ["7", /undefined function (?:each|create_function)\(/],
    ["7", /Non-static method .* cannot be called statically|no longer supported/],
  ],
  versionFile: /^\.php-version$/,
  stricterSince: ["8.0", /^(?:Type|Value)Error/],
  commands: [["php"]],
  commandFor: (version) => [`php${version}`],
  introduction: ["-r", "echo PHP_VERSION, ' ', PHP_BINARY;"],
};

/** A warning is no failure, and only what ends the process is worth its line on stderr. */
const SETTINGS = [
  `memory_limit=${MEMORY_MB}M`,
  "error_reporting=E_ERROR|E_CORE_ERROR|E_COMPILE_ERROR|E_USER_ERROR",
  "display_errors=stderr",
  "log_errors=0",
  "short_open_tag=1",
  "xdebug.mode=off",
];

export const PHP: Language = {
  name: "PHP",
  extensions: /\.php$/,
  notSource: ["vendor"],
  grammar: GRAMMAR,
  troubleIn: sorted(
    ["memory", /Allowed memory size of \d+ bytes exhausted/],
    ["toolchain", /count\(\): .* null given/],
    // Before PHP 8, text that is no number, such as a miss, counted as 0.
    ["toolchain", /Unsupported operand types: (?!.*array).*\bstring\b/],
    // A class is compiled when it is first used, which may be in the middle of a game.
    ["dependency", /^(?:Parse|Compile)Error/],
    ["dependency", /(?:Class|Interface|Trait) .* not found|Failed opening|undefined function/],
    ["input", /timed out|a crash/, GRAMMAR.prompts],
    ["argument", /member function .* on (?:int|string|array)|must be of type .*, \w+ given/],
    ["unwritten", /^BadMethodCallException|implement/i],
  ),
  printer: PRINTER,
  adapter: (text) => ({
    name: "scoreBalls",
    place: "to the end of",
    lines: [
      ...(endsInCode(text) ? [] : ["<?php"]),
      "function scoreBalls(array $balls): int",
      "{",
      `    // ${ADAPTER_HINT}`,
      "    return $total;",
      "}",
    ],
  }),
  guard: "if (get_included_files()[0] === __FILE__)",
  rootOf: (file) => dirname(composerFileOf(file) ?? file),
  build: interpreted(INTERPRETER, (php, [file = ""], project) => {
    const settings = SETTINGS.flatMap((setting) => ["-d", setting]);
    const index = join(scratchFolder(), "index.json");
    writeFileSync(
      index,
      JSON.stringify({ classes: classesIn(project), packages: packagesOf(file) }),
    );
    return { argv: [...php, ...settings, driverFile("php/driver/main.php"), index], aside: true };
  }),
};

/** After a closing tag, whatever is added to a file is only a page's text. */
function endsInCode(text: string): boolean {
  return withoutNoise(`${text}\nadded`, GRAMMAR).endsWith("added");
}

function composerFileOf(file: string): string | undefined {
  return findAbove(/^composer\.json$/, dirname(file));
}

/** Composer's loader, if the project's packages are installed. */
function packagesOf(file: string): string | null {
  const loader = join(dirname(composerFileOf(file) ?? file), "vendor/autoload.php");
  return existsSync(loader) ? loader : null;
}

/** The files that declare each class, by its full name in lower case. So Composer need not have been run. */
function classesIn(project: readonly string[]): Record<string, string[]> {
  const classes = new Map<string, string[]>();
  for (const { file, space, declares } of project.map((each) => readUnit(each, LINKAGE))) {
    for (const name of declares) {
      const key = (space ? `${space}\\${name}` : name).toLowerCase();
      classes.set(key, [...(classes.get(key) ?? []), file]);
    }
  }
  return Object.fromEntries(classes);
}
