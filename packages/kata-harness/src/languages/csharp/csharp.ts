import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { findAbove } from "../above.js";
import { compiled } from "../compiled.js";
import { ADAPTER_HINT, driverSources, type Language } from "../language.js";
import { COMPILED_MEMORY_MB } from "../memory.js";
import { sorted } from "../signs.js";
import { compile } from "./compile.js";
import { csc, DOTNET_ENV, findSdk, sdkCaveats } from "./csc.js";
import { GRAMMAR, LINKAGE } from "./grammar.js";
import { PRINTER } from "./printer.js";

export const CSHARP: Language = {
  name: "C#",
  extensions: /\.cs$/,
  notSource: ["obj", "bin", "PackageCache"],
  grammar: GRAMMAR,
  troubleIn: sorted(
    ["memory", /^OutOfMemoryException|^Out of memory/m],
    ["recursion", /^Stack overflow/m],
    ["dependency", /^(?:TypeLoad|FileLoad)Exception|Could not load file or assembly/],
    ["package", /error CS02(?:34|46):/, /^\s*using (?!System\b)/m],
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
  rootOf: (file) =>
    dirname(findAbove(/\.slnx?$/, dirname(file)) ?? findAbove(/\.csproj$/, dirname(file)) ?? file),
  build: compiled({
    grammar: GRAMMAR,
    linkage: LINKAGE,
    importLine: /^\W*(?:global\s+)?using\s+(?:static\s+|\w+\s*=\s*)?[^\s(]+\s*;\s*$/,
    async driver(folder) {
      const { dotnet, version } = await findSdk();
      const out = join(folder, "driver.dll");
      const [error] = await csc(driverSources("csharp"), out);
      if (error) throw new Error(`This .NET SDK cannot compile tenpin-kata's driver: ${error}`);
      const framework = { name: "Microsoft.NETCore.App", version: `${version}.0` };
      const configProperties = {
        "System.GC.HeapHardLimit": COMPILED_MEMORY_MB << 20,
        "System.GC.Concurrent": false,
      };
      const runtimeOptions = { framework, rollForward: "Major", configProperties };
      writeFileSync(join(folder, "driver.runtimeconfig.json"), JSON.stringify({ runtimeOptions }));
      return { argv: [dotnet, out], env: DOTNET_ENV };
    },
    compile,
    caveats: sdkCaveats,
  }),
};
