import { readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { compiled } from "../compiled.js";
import { ADAPTER_HINT, driverSources, type Language, sorted } from "../language.js";
import type { Unit } from "../needs.js";
import { csc, DOTNET_ENV, findSdk } from "./csc.js";
import { GRAMMAR, LINKAGE } from "./grammar.js";
import { PRINTER } from "./printer.js";

const IMPLICIT_USINGS = [
  "",
  ".Collections.Generic",
  ".IO",
  ".Linq",
  ".Threading",
  ".Threading.Tasks",
];
const DEEPEST_PROJECT = 6;
/** The compiler's complaint about top-level statements in a library. */
const NEEDS_EXE = "CS8805";

export const CSHARP: Language = {
  name: "C#",
  extensions: /\.cs$/,
  toolchain: "the .NET SDK, 6 or later",
  notSource: ["obj", "bin", "PackageCache"],
  grammar: GRAMMAR,
  troubleIn: sorted(
    ["dependency", /^(?:TypeLoad|FileLoad)Exception|Could not load file or assembly/],
    ["input", /^EndOfStreamException/],
    ["unwritten", /^NotImplementedException/],
  ),
  printer: PRINTER,
  adapter: () => ({
    name: "ScoreBalls",
    place: "to a class in",
    lines: [
      "public static int ScoreBalls(int[] balls)",
      "{",
      `    // ${ADAPTER_HINT}`,
      "    return total;",
      "}",
    ],
  }),
  rootOf(file) {
    const above = [dirname(file)];
    while (above.length < DEEPEST_PROJECT) above.push(dirname(above.at(-1) as string));
    const holding = (pattern: RegExp) =>
      above.find((folder) => readdirSync(folder).some((name) => pattern.test(name)));
    return holding(/\.slnx?$/) ?? holding(/\.csproj$/) ?? dirname(file);
  },
  build: compiled({
    linkage: LINKAGE,
    async driver(folder) {
      const { dotnet, version } = await findSdk();
      const out = join(folder, "driver.dll");
      const [error] = await csc(driverSources("csharp"), out);
      if (error) throw new Error(`The .NET SDK 6 or later is needed, and this one says: ${error}`);
      const framework = { name: "Microsoft.NETCore.App", version: `${version}.0` };
      const configProperties = {
        "System.GC.HeapHardLimit": 512 << 20,
        "System.GC.Concurrent": false,
      };
      const runtimeOptions = { framework, rollForward: "Major", configProperties };
      writeFileSync(join(folder, "driver.runtimeconfig.json"), JSON.stringify({ runtimeOptions }));
      return { argv: [dotnet, out], env: DOTNET_ENV };
    },
    async compile(units, project, folder) {
      const setting = join(folder, "Setting.cs");
      writeFileSync(setting, settingFor(project));
      const files = [...units.map(({ file }) => file), setting];
      const target = join(folder, "solution.dll");
      const as = (kind: string) =>
        csc(files, target, [`-target:${kind}`, "-debug:embedded", "-unsafe", "-warn:0"]);
      const errors = await as("library");
      return {
        target,
        errors: errors.some((error) => error.includes(NEEDS_EXE)) ? await as("exe") : errors,
      };
    },
  }),
};

/** What the rest of the project would have supplied: its usings, and its namespaces to be used. */
function settingFor(project: readonly Unit[]): string {
  const spaces = new Set(project.map(({ space }) => space).filter(Boolean));
  const global = project
    .flatMap(({ text }) => text.match(/(?<=\bglobal\s+using\s+)[\w.]+(?=\s*;)/g) ?? [])
    .filter((space) => spaces.has(space) || space.startsWith("System."));
  return [
    ...[...IMPLICIT_USINGS.map((end) => `System${end}`), ...global].map(
      (space) => `global using ${space};`,
    ),
    ...[...spaces].map((space) => `namespace ${space} {}`),
  ].join("\n");
}
