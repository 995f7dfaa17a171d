import { spawnSync } from "node:child_process";
import { delimiter, dirname } from "node:path";

const VERSION = {
  python3: "-V",
  javac: "-version",
  dotnet: "--list-sdks",
  ruby: "-v",
  php: "-v",
  kotlinc: "-version",
  go: "version",
  cargo: "-V",
  "c++": "--version",
  ps: "-V",
};
const known = new Map();

// A version manager's shim takes longer to start than Python does.
const { stdout: python } = spawnSync("python3", ["-c", "import sys; print(sys.executable)"]);
if (python?.length) process.env.PATH = dirname(String(python)) + delimiter + process.env.PATH;

/** Skips a test where a program is not installed, and says so. .ci/run fails on any skip. */
export function needs({ skip, task }, program) {
  if (!program) return;
  if (!known.has(program)) {
    const { error, stdout, stderr } = spawnSync(program, [VERSION[program]], { encoding: "utf8" });
    known.set(program, !error && (program === "ps" || /\d\.\d/.test(stdout + stderr)));
    if (!known.get(program))
      console.warn(`Skipping the tests in ${task.file.name} that need ${program}.`);
  }
  skip(!known.get(program), `needs ${program}`);
}

/** The program that some files need, if Node will not do. */
export function toolchainOf(names) {
  const programs = {
    py: "python3",
    java: "javac",
    cs: "dotnet",
    rb: "ruby",
    php: "php",
    kt: "kotlinc",
  };
  return names.map((name) => programs[name.split(".").at(-1)]).find(Boolean);
}
