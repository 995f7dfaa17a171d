import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { type Compiled, compiled } from "../compiled.js";
import { ADAPTER_HINT, driverSources, type Language } from "../language.js";
import { readUnit, type Unit } from "../needs.js";
import { sorted } from "../signs.js";
import { GRAMMAR, LINKAGE } from "./grammar.js";
import { javac, javacCaveats, jvmDriver } from "./jdk.js";
import { PRINTER } from "./printer.js";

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
    grammar: GRAMMAR,
    linkage: LINKAGE,
    importLine: /^\W*import\s+(?:static\s+)?\S+\s*;\s*$/,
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
  // javac stops at a byte-order mark, or at an old accent in a comment. Decoded text has neither.
  const decoded = units.map(({ copy }, at) =>
    write(`${at}/${basename(copy)}`, new TextDecoder().decode(readFileSync(copy))),
  );
  // An import of a whole package fails if none of it is compiled, so each gets a class.
  const fillers = [...new Set(project.map(({ space }) => space))]
    .filter((space) => space && units.some(({ text }) => text.includes(`${space}.*`)))
    .map((space) => write(`${space}.java`, `package ${space}; class Tenpin$0 {}`));

  const target = join(folder, "classes");
  mkdirSync(target);
  const original = (error: string) =>
    decoded.reduce((text, path, at) => text.replace(path, () => units[at]?.copy ?? path), error);
  return { target, errors: (await javac([...decoded, ...fillers], target)).map(original) };
}
