// Kotlin's own compiler, run directly: that needs no Gradle and no network.
import { dirname, join } from "node:path";
import type { Launch } from "../../process/conversation.js";
import { scratchFolder } from "../../process/scratch.js";
import { errorsFrom } from "../compiled.js";
import { BRIEF_JVM, jvmDriver } from "../java/jdk.js";
import { driverSources } from "../language.js";
import { askTool, assertRecent, type Toolchain } from "../toolchain.js";

const KOTLIN: Toolchain = { name: "Kotlin's command-line compiler", oldest: "2.0" };
const PRELOADER = /java\.class\.path = (.*kotlin-preloader\.jar)/;
const LIBRARIES = ["kotlin-stdlib.jar", "kotlin-reflect.jar"];
/**
 * Most of a small compile goes on loading the compiler's own classes. So they get room from the
 * start, and are not verified, just as kotlinc has it before JDK 13.
 */
const QUICK_LOADING = [
  "-Xms256m",
  "-XX:MetaspaceSize=256m",
  "-XX:+IgnoreUnrecognizedVMOptions",
  "-XX:+UnlockDiagnosticVMOptions",
  "-XX:-BytecodeVerificationRemote",
];

/** They lie beside the compiler, whose JVM says where that is, and stops short of running it. */
export async function findLibraries(): Promise<string[]> {
  const env = { JAVA_OPTS: [...BRIEF_JVM, "-XshowSettings:properties", "--dry-run"].join(" ") };
  const [, preloader = ""] = await askTool(KOTLIN, ["kotlinc"], PRELOADER, { env });
  return LIBRARIES.map((name) => join(dirname(preloader), name));
}

/** Compiles the driver into a folder, and says how to start it. */
export async function kotlinDriver(folder: string): Promise<Launch> {
  const libraries = await findLibraries();
  const sources = [...driverSources("java"), ...driverSources("kotlin")];
  return jvmDriver("tenpin.KotlinCode", sources, folder, libraries).catch(async (error) => {
    // kotlinc takes seconds to start, so it is asked its version only now.
    const [, version = ""] = await askTool(KOTLIN, ["kotlinc", "-version"], /kotlinc-jvm (\S+)/);
    assertRecent(KOTLIN, "kotlinc", version);
    throw error;
  });
}

/** Compiles into `folder`, and gives the errors. */
export function kotlinc(files: readonly string[], folder: string): Promise<string[]> {
  return errorsFrom(["kotlinc", "-nowarn", "-d", folder, ...files], /^(.*\berror:.*)/gm, {
    // It would shorten the path of any file under its working folder.
    cwd: scratchFolder(),
    env: { JAVA_OPTS: [...BRIEF_JVM, ...QUICK_LOADING].join(" ") },
  });
}
