// Compiles some of a project's files, without its packages.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Compiled } from "../compiled.js";
import type { Unit } from "../needs.js";
import { csc } from "./csc.js";
import { settingFor } from "./usings.js";

const FLAGS = ["-debug:embedded", "-unsafe", "-warn:0"];
/** The compiler's complaint about top-level statements in a library. */
const NEEDS_EXE = "CS8805";

export async function compile(
  units: readonly Unit[],
  project: readonly Unit[],
  folder: string,
): Promise<Compiled> {
  const { lines: all, files } = settingFor(units, project);
  const [setting, target] = [join(folder, "Setting.cs"), join(folder, "solution.dll")];
  const as = (kind: string) => csc([...files, setting], target, [`-target:${kind}`, ...FLAGS]);

  async function errorsWith(lines: readonly string[]): Promise<string[]> {
    writeFileSync(setting, lines.join("\n"));
    const errors = await as("library");
    // A using for the whole project may be of a package, which these files need not use.
    const sound = lines.filter(
      (_, at) => !errors.some((error) => error.startsWith(`${setting}(${at + 1},`)),
    );
    if (sound.length < lines.length) return errorsWith(sound);
    return errors.some((error) => error.includes(NEEDS_EXE)) ? as("exe") : errors;
  }

  return { target, errors: await errorsWith(all) };
}
