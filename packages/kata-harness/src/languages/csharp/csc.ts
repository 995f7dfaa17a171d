// The SDK's own compiler, run directly: that needs no project, no restore and no network.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { errorsFrom } from "../compiled.js";
import { askTool, assertRecent, type Toolchain, Unusable } from "../toolchain.js";
import { type Caveats, caveatsOf } from "../versions.js";
import { SETTINGS } from "./usings.js";

const SDK: Toolchain = {
  name: "the .NET SDK",
  oldest: "6",
  neededIn: SETTINGS.map((file) => [file, /<TargetFrameworks?>net(\d+\.\d+)/]),
};

export const DOTNET_ENV = {
  // .NET then needs no ICU library. Any culture can be named, and behaves as the invariant one.
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1",
  DOTNET_SYSTEM_GLOBALIZATION_PREDEFINED_CULTURES_ONLY: "false",
  // A process that is killed then leaves no sockets behind.
  DOTNET_EnableDiagnostics: "0",
};

interface Sdk {
  readonly dotnet: string;
  readonly compiler: string;
  readonly references: readonly string[];
  /** Such as 8.0. */
  readonly version: string;
}

let found: Promise<Sdk> | undefined;

export function findSdk(): Promise<Sdk> {
  found ??= newestSdk();
  return found;
}

export async function sdkCaveats(folder: string): Promise<Caveats> {
  return caveatsOf(SDK, (await findSdk()).version, folder);
}

async function newestSdk(): Promise<Sdk> {
  const inRoot = process.env.DOTNET_ROOT && join(process.env.DOTNET_ROOT, "dotnet");
  const dotnet = inRoot && existsSync(inRoot) ? inRoot : "dotnet";
  const [output = ""] = await askTool(SDK, [dotnet, "--list-sdks"], /.*/s);
  const [, name, version, sdks] = [...output.matchAll(/^((\d+\.\d+)\S*) \[(.*)\]/gm)].at(-1) ?? [];
  if (!name || !version || !sdks) throw new Unusable(SDK, `${dotnet} has a runtime, but no SDK.`);
  assertRecent(SDK, "The newest .NET SDK here", name);

  const packs = join(sdks, "../packs/Microsoft.NETCore.App.Ref");
  const folder = (existsSync(packs) ? readdirSync(packs) : [])
    .map((pack) => join(packs, pack, "ref", `net${version}`))
    .findLast((each) => existsSync(each));
  if (!folder)
    throw new Unusable(SDK, `The .NET SDK ${name} has no reference assemblies in ${packs}.`);
  const references = readdirSync(folder)
    .filter((file) => file.endsWith(".dll"))
    .map((file) => join(folder, file));
  return { dotnet, compiler: join(sdks, name, "Roslyn/bincore/csc.dll"), references, version };
}

/** Compiles into the assembly `out`, and gives the errors. */
export async function csc(
  files: readonly string[],
  out: string,
  flags: readonly string[] = [],
): Promise<string[]> {
  const { dotnet, compiler, references } = await findSdk();
  const options = ["-nologo", "-noconfig", "-fullpaths", "-preferreduilang:en", `-out:${out}`];
  const libraries = references.map((file) => `-r:${file}`);
  return errorsFrom(
    [dotnet, compiler, ...options, ...libraries, ...flags, ...files],
    /^(.*\berror CS\d+:.*)/gm,
    { env: DOTNET_ENV },
  );
}
