import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { type Compiled, compiled } from "../compiled.js";
import { ADAPTER_HINT, driverSources, type Language } from "../language.js";
import { readUnit, type Unit } from "../needs.js";
import { WORD } from "../outline.js";
import { sorted } from "../signs.js";
import { GRAMMAR, LINKAGE } from "./grammar.js";
import { javac, javacCaveats, jvmDriver } from "./jdk.js";
import { PRINTER } from "./printer.js";

const IMPORT = /^[ \t]*import (?:static )?[\w.]+\.(\w+);/gm;

export const JAVA: Language = {
  name: "Java",
  extensions: /\.java$/,
  notSource: ["target", "build", "out", "bin"],
  grammar: GRAMMAR,
  troubleIn: sorted(
    ["memory", /^OutOfMemoryError/],
    ["dependency", /^(?:NoClassDefFoundError|ClassNotFoundException)/],
    ["package", /error: package \S+ does not exist/],
    ["input", /No line found|^NoSuchElementException/, GRAMMAR.prompts],
    ["unwritten", /^UnsupportedOperationException/],
  ),
  printer: PRINTER,
  adapter: () => ({
    name: "scoreBalls",
    place: "to a class in",
    lines: [
      "static int scoreBalls(int[] balls) {",
      `    // ${ADAPTER_HINT}`,
      "    return total;",
      "}",
    ],
  }),
  rootOf(file) {
    const folder = dirname(file);
    const packagePath = sep + readUnit(file, LINKAGE).space.replaceAll(".", sep);
    return folder.endsWith(packagePath) ? folder.slice(0, -packagePath.length) || sep : folder;
  },
  build: compiled({
    linkage: LINKAGE,
    driver: (folder) => jvmDriver("tenpin.Driver", driverSources("java"), folder),
    compile,
    caveats: javacCaveats,
  }),
};

async function compile(
  units: readonly Unit[],
  project: readonly Unit[],
  folder: string,
): Promise<Compiled> {
  function write(path: string, text: string): string {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
    return join(folder, path);
  }
  // javac stops at a byte-order mark, or at an old accent in a comment. A copy has neither.
  const copies = units.map((unit, at) => {
    const text = new TextDecoder().decode(readFileSync(unit.file));
    return write(`${at}/${basename(unit.file)}`, withoutIdleImports(text, unit));
  });
  // An import of a whole package fails if none of it is compiled, so each gets a class.
  const fillers = [...new Set(project.map(({ space }) => space))]
    .filter((space) => space && units.some(({ text }) => text.includes(`${space}.*`)))
    .map((space) => write(`${space}.java`, `package ${space}; class Tenpin$0 {}`));

  const target = join(folder, "classes");
  mkdirSync(target);
  const original = (error: string) =>
    copies.reduce((text, copy, at) => text.replace(copy, () => units[at]?.file ?? copy), error);
  return { target, errors: (await javac([...copies, ...fillers], target)).map(original) };
}

/** An editor may have left an import that nothing needs, of a package that is not here. */
function withoutIdleImports(source: string, { text }: Unit): string {
  const used = new Set(text.replace(IMPORT, "").match(WORD));
  return source.replace(IMPORT, (line, name) => (used.has(name) ? line : ""));
}
