// Finds the tools of a language, and says so if they are missing or too old.
import { readFileSync } from "node:fs";
import { CannotStart } from "../process/child.js";
import { run } from "../process/run.js";
import { scratchFolder } from "../process/scratch.js";
import { findAbove } from "./above.js";
import { type Caveats, caveatsOf, isEarlier, unmet, type Versions } from "./versions.js";

const ASKING_MS = 30_000;
const LONGEST_COMPLAINT = 300;

export interface Toolchain extends Versions {
  readonly oldest: string;
}

export interface Interpreter extends Toolchain {
  /** The commands that may start it, the likeliest first. */
  readonly commands: readonly (readonly string[])[];
  /** The file in which a project names its version. */
  readonly versionFile: RegExp;
  /** An error that right code for an earlier major version may give. So may a mistake, so the project has to name that version. */
  readonly earlierMajorGives?: RegExp;
  /** The command for one version, such as 3.12. */
  commandFor(version: string): readonly string[];
  /** Arguments that make it print its version, a space, and its own path. */
  readonly introduction: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
}

interface Installed extends Caveats {
  readonly path: string;
}

export class Unusable extends Error {
  constructor({ name, oldest }: Toolchain, cause: string) {
    super(`${cause} Install ${name} ${oldest} or later, and put it on the PATH.`);
  }
}

/** The match of what a tool is expected to print. If it prints anything else, that is the complaint. */
export async function askTool(
  toolchain: Toolchain,
  argv: readonly string[],
  expected: RegExp,
  { cwd, env }: { cwd?: string; env?: NodeJS.ProcessEnv | undefined } = {},
): Promise<string[]> {
  const job = { cwd, env: { ...process.env, ...env }, withStderr: true, allow: () => ASKING_MS };
  const { output, death } = await run(argv, job).catch((error) => {
    throw error instanceof CannotStart ? new Unusable(toolchain, error.message) : error;
  });
  const match = death ? null : expected.exec(output);
  if (match) return match;
  const said = output.replace(/\s+/g, " ").trim().slice(0, LONGEST_COMPLAINT);
  const cause = said ? `says: ${said.replace(/\.$/, "")}` : `gave ${death?.text ?? "nothing"}`;
  throw new Unusable(toolchain, `${argv[0]} ${cause}.`);
}

export function assertRecent(toolchain: Toolchain, tool: string, version: string): void {
  if (isEarlier(version, toolchain.oldest))
    throw new Unusable(toolchain, `${tool} is version ${version}, which is too old.`);
}

/** The version that a project names, if that is installed and will do; or else the one on the path. */
export async function interpreterFor(interpreter: Interpreter, folder: string): Promise<Installed> {
  const { commands, commandFor, oldest, versionFile } = interpreter;
  const file = findAbove(versionFile, folder);
  const wanted = file && /^(?:[a-z]+-)?(\d+\.\d+)/m.exec(readFileSync(file, "utf8"))?.[1];
  const isWanted = ({ version }: Found): boolean => `${version}.`.startsWith(`${wanted}.`);

  async function usableOf(choices: Interpreter["commands"], cwd: string): Promise<Found> {
    const found = await firstOf(interpreter, choices, cwd);
    assertRecent(interpreter, found.path, found.version);
    return found;
  }

  // A version manager chooses by the folder that it is started in. It may lack that version, or have one too old.
  let found = await usableOf(commands, folder).catch(() => usableOf(commands, scratchFolder()));
  if (wanted && !isWanted(found))
    found = await usableOf([commandFor(wanted)], folder).catch(() => found);

  const { path, version } = found;
  const installed = { path, ...caveatsOf(interpreter, version, folder) };
  if (!wanted || isWanted(found)) return installed;
  const wish = `${file} asks for ${wanted}`;
  if (!isEarlier(wanted, oldest)) return { ...installed, caveat: () => unmet(wish, version) };

  const caveat = `${wish}, which is too old to check with, so ${version} was used.`;
  const isOfAnEarlierMajor = Number.parseInt(wanted, 10) < Number.parseInt(oldest, 10);
  return {
    path,
    caveat: () => caveat,
    shortfallIn: (failure, code) =>
      isOfAnEarlierMajor && interpreter.earlierMajorGives?.test(failure)
        ? caveat
        : installed.shortfallIn?.(failure, code),
  };
}

interface Found {
  readonly version: string;
  readonly path: string;
}

/** The first command that works. If none does, it is the likeliest one's failure that is thrown. */
async function firstOf(
  interpreter: Interpreter,
  [command = [], ...rest]: Interpreter["commands"],
  cwd: string,
): Promise<Found> {
  const { introduction, env } = interpreter;
  try {
    const argv = [...command, ...introduction];
    const [, version = "", path = ""] = await askTool(interpreter, argv, /^(\d+\.\S+) (.+)/m, {
      cwd,
      env,
    });
    return { version, path };
  } catch (error) {
    if (rest.length === 0) throw error;
    return firstOf(interpreter, rest, cwd).catch(() => Promise.reject(error));
  }
}
