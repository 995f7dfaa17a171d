// The JDK, which compiles Java and runs the driver of any language for the JVM.
import { delimiter } from "node:path";
import type { Launch } from "../../process/conversation.js";
import { errorsFrom } from "../compiled.js";
import { COMPILED_MEMORY_MB } from "../memory.js";
import { askTool, assertRecent, type Toolchain } from "../toolchain.js";
import { type Caveats, caveatsOf } from "../versions.js";

const JDK: Toolchain = {
  name: "JDK",
  oldest: "11",
  neededIn: [
    [/^pom\.xml$/, /<(?:(?:maven\.compiler\.)?(?:release|source)|java\.version)>(\d+)</],
    [/^build\.gradle(?:\.kts)?$/, /(?:JavaLanguageVersion\.of|sourceCompatibility)\D*(\d+)/],
  ],
  additions: [
    ["14", /error/, /\bcase\b[^:;]*->/],
    ["16", /error/, /\brecord \w+ ?\(|\binstanceof \w+ \w/],
    ["16", /method toList\(\); location: interface Stream/],
    ["21", /error/, /\bcase \w+(?: \w|\()/],
    ["21", /method (?:(?:get|add|remove)(?:First|Last)|reversed)\(.* (?:Array)?List</],
    ["25", /error/, /^import module |\bIO\.(?:print|readln)/m],
  ],
};
/** An error, the line with a mark under it, and what is indented after that, such as the symbol. */
const ERROR = /^(.*\berror:.*)(?:\r?\n.*\r?\n\s*\^)?((?:\r?\n {2}.*)*)/gm;

/** A short life needs no optimising compiler, and must leave no hsperfdata folder behind. */
export const BRIEF_JVM = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];

/** Compiles into `folder`, and gives the errors. */
export function javac(
  files: readonly string[],
  folder: string,
  flags: readonly string[] = [],
): Promise<string[]> {
  const jvm = [...BRIEF_JVM, "-Duser.language=en"].map((flag) => `-J${flag}`);
  const options = ["-proc:none", "-parameters", "-encoding", "UTF-8", "-cp", folder, "-d", folder];
  return errorsFrom(["javac", ...jvm, ...options, ...flags, ...files], ERROR);
}

/** Compiles a driver into a folder, with some libraries, and says how to start its main class. */
export async function jvmDriver(
  main: string,
  sources: readonly string[],
  folder: string,
  libraries: readonly string[] = [],
): Promise<Launch> {
  const path = ["-cp", [folder, ...libraries].join(delimiter)];
  assertRecent(JDK, "java", await versionOf("java"));
  const [error] = await javac(sources, folder, path).catch(({ message }: Error) => [message]);
  if (error) {
    // javac is slow to start, so it is asked its version only now.
    assertRecent(JDK, "javac", await versionOf("javac"));
    throw new Error(`This javac cannot compile tenpin-kata's driver: ${error}`);
  }
  // A heap that grows is collected at each step, so an endless loop would be slow to fill it.
  const heap = [`-Xms${COMPILED_MEMORY_MB}m`, `-Xmx${COMPILED_MEMORY_MB}m`];
  // This variable outranks the command line, and one size of the heap from each may not go together.
  const { _JAVA_OPTIONS: options } = process.env;
  const env = options ? { _JAVA_OPTIONS: [options, ...heap].join(" ") } : {};
  // Assertions are on, as they are under JUnit.
  return { argv: ["java", ...BRIEF_JVM, "-ea", ...heap, ...path, main], env };
}

export async function javacCaveats(folder: string): Promise<Caveats> {
  return caveatsOf(JDK, await versionOf("javac"), folder);
}

async function versionOf(tool: string): Promise<string> {
  const [, version = ""] = await askTool(JDK, [tool, "-version"], /(?:version "|javac )([\d._]+)/);
  return version;
}
