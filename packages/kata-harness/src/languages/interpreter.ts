// Chooses among the interpreters on a machine, going by the version that a project names.
import { scratchFolder } from "../process/scratch.js";
import { findAbove, readSettings } from "./above.js";
import { type Sign, sorted } from "./signs.js";
import { askTool, assertRecent, type Toolchain } from "./toolchain.js";
import { type Caveats, caveatsOf, isEarlier, unmet } from "./versions.js";

export interface Interpreter extends Toolchain {
  /** The commands that may start it, the likeliest first. */
  readonly commands: readonly (readonly string[])[];
  /** The file in which a project names its version. */
  readonly versionFile: RegExp;
  /** A version, by an error that it gives for right code of an earlier one. So may a mistake, so the project has to name that one. */
  readonly stricterSince: Sign<string>;
  /** The command for one version, such as 3.12. */
  commandFor(version: string): readonly string[];
  /** Arguments that make it print its version, a space, and its own path. */
  readonly introduction: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
}

interface Found {
  readonly version: string;
  readonly path: string;
  readonly command: readonly string[];
}

interface Installed extends Caveats {
  readonly command: readonly string[];
}

/** The version that a project names, if that is installed and will do; or else the one on the path. */
export async function interpreterFor(interpreter: Interpreter, folder: string): Promise<Installed> {
  const file = findAbove(interpreter.versionFile, folder);
  const wanted = file && /^(?:[a-z]+-)?(\d+\.\d+)/m.exec(readSettings(file))?.[1];
  const isWanted = ({ version }: Found): boolean => `${version}.`.startsWith(`${wanted}.`);
  const installed = ({ command, version }: Found): Installed => ({
    command,
    ...caveatsOf(interpreter, version, folder),
  });

  const chosen = await chosenFor(interpreter, folder);
  if (!wanted || isWanted(chosen)) return installed(chosen);
  const isTooOld = isEarlier(wanted, interpreter.oldest);
  const found = isTooOld
    ? chosen
    : await usable(interpreter, [interpreter.commandFor(wanted)], folder).then(
        byPath,
        () => chosen,
      );
  if (isWanted(found)) return installed(found);

  const wish = `${file} asks for ${wanted}`;
  const caveat = isTooOld
    ? `${wish}, which is too old to check with, so ${found.version} was used.`
    : unmet(wish, found.version);
  const [since] = interpreter.stricterSince;
  const isStricter = isEarlier(wanted, since) && !isEarlier(found.version, since);
  return standingIn(installed(found), caveat, isStricter ? [interpreter.stricterSince] : []);
}

/** An interpreter that is not the one named. It is to blame for a failure with one of the `signs`. */
function standingIn(
  { command, shortfallIn }: Installed,
  caveat: string,
  signs: readonly Sign<string>[],
): Installed {
  return {
    command,
    caveat: () => caveat,
    shortfallIn: (failure, code) =>
      sorted(...signs)(failure, code) ? caveat : shortfallIn?.(failure, code),
  };
}

/**
 * A version manager chooses by the folder that it is started in, and a driver starts in another. Where
 * that makes no difference the command is kept, since it may be a wrapper that says where packages are.
 */
async function chosenFor(interpreter: Interpreter, folder: string): Promise<Found> {
  const [usual, local] = await Promise.allSettled([
    usable(interpreter, interpreter.commands, scratchFolder()),
    usable(interpreter, interpreter.commands, folder),
  ]);
  if (usual.status === "rejected") {
    if (local.status === "rejected") throw usual.reason;
    return byPath(local.value);
  }
  if (local.status === "fulfilled" && local.value.path !== usual.value.path)
    return byPath(local.value);
  // A wrapper on Windows is a batch file, which would parse the driver's arguments again.
  return process.platform === "win32" ? byPath(usual.value) : usual.value;
}

function byPath(found: Found): Found {
  return { ...found, command: [found.path] };
}

async function usable(
  interpreter: Interpreter,
  commands: Interpreter["commands"],
  cwd: string,
): Promise<Found> {
  const found = await firstOf(interpreter, commands, cwd);
  assertRecent(interpreter, found.path, found.version);
  return found;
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
    return { version, path, command };
  } catch (error) {
    if (rest.length === 0) throw error;
    return firstOf(interpreter, rest, cwd).catch(() => Promise.reject(error));
  }
}
