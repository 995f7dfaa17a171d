import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { compiled, errorsFrom } from "../compiled.js";
import { driverFile, type Language } from "../language.js";
import { readSource } from "../needs.js";

/** A short life needs no optimising compiler, and must leave no hsperfdata folder behind. */
const BRIEF_JVM = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];

/** Compiles into `folder`, and gives the errors. */
export function javac(
  files: readonly string[],
  folder: string,
  flags: readonly string[] = [],
): Promise<string[]> {
  const jvm = [...BRIEF_JVM, "-Duser.language=en"].map((flag) => `-J${flag}`);
  const options = ["-proc:none", "-parameters", "-encoding", "UTF-8"];
  return errorsFrom(["javac", ...jvm, ...options, ...flags, "-cp", folder, "-d", folder, ...files]);
}

export const JAVA: Language = {
  name: "Java",
  extensions: /\.java$/,
  toolchain: "a JDK, 11 or later",
  construct: (name, args) => `new ${name}(${args})`,
  rootOf(file) {
    const folder = dirname(file);
    const packagePath = sep + readSource(file).space.replaceAll(".", sep);
    return folder.endsWith(packagePath) ? folder.slice(0, -packagePath.length) || sep : folder;
  },
  build: compiled({
    async driver(folder) {
      const [error] = await javac([driverFile("Driver.java")], folder);
      if (error) throw new Error(`Java 11 or later is needed, and this javac says: ${error}`);
      // Assertions are on, as they are under JUnit. A loop that hoards memory ends at the limit.
      return { argv: ["java", ...BRIEF_JVM, "-ea", "-Xmx512m", "-cp", folder, "tenpin.Driver"] };
    },
    async compile(sources, project, folder) {
      // An import of a whole package fails if none of it is compiled, so each gets a class.
      const spaces = new Set(project.map(({ space }) => space));
      const fillers = [...spaces]
        .filter((space) => space && sources.some(({ text }) => text.includes(`${space}.*`)))
        .map((space) => {
          const file = join(folder, `${space}.java`);
          writeFileSync(file, `package ${space}; class Tenpin$0 {}`);
          return file;
        });
      const target = join(folder, "classes");
      mkdirSync(target);
      return {
        target,
        errors: await javac([...sources.map(({ file }) => file), ...fillers], target),
      };
    },
  }),
};
