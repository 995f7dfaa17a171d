// Kotlin's own compiler, run directly: that needs no Gradle and no network.
import { dirname, join } from "node:path";
import { errorsFrom } from "../compiled.js";
import { BRIEF_JVM } from "../java/jdk.js";
import { askTool, assertRecent, type Toolchain } from "../toolchain.js";

const KOTLIN: Toolchain = { name: "Kotlin's compiler, kotlinc,", oldest: "2.0" };
const PRELOADER = /java\.class\.path = (.*kotlin-preloader\.jar)/;

/** The standard library and its reflection, which lie beside the compiler's own files. */
export async function findLibraries(): Promise<string[]> {
  const env = { JAVA_OPTS: [...BRIEF_JVM, "-XshowSettings:properties"].join(" ") };
  const expected = new RegExp(`${PRELOADER.source}[^]*kotlinc-jvm (\\S+)`);
  const [, preloader = "", version = ""] = await askTool(
    KOTLIN,
    ["kotlinc", "-version"],
    expected,
    { env },
  );
  assertRecent(KOTLIN, "kotlinc", version);
  return ["kotlin-stdlib.jar", "kotlin-reflect.jar"].map((name) => join(dirname(preloader), name));
}

/** Compiles into `folder`, and gives the errors. */
export function kotlinc(files: readonly string[], folder: string): Promise<string[]> {
  return errorsFrom(["kotlinc", "-nowarn", "-d", folder, ...files], /^(.*\berror:.*)/gm, {
    JAVA_OPTS: BRIEF_JVM.join(" "),
  });
}
