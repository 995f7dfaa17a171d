// One bundle and one set of types for `import`, and the same again for `require`.
import { execSync } from "node:child_process";
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

rmSync("dist", { recursive: true, force: true });
execSync("tsc --noEmit false --declaration --emitDeclarationOnly --rootDir src --outDir dist/esm", {
  stdio: "inherit",
});
cpSync("dist/esm", "dist/cjs", { recursive: true });
writeFileSync("dist/cjs/package.json", '{ "type": "commonjs", "sideEffects": false }\n');

for (const format of /** @type {const} */ (["esm", "cjs"])) {
  buildSync({
    entryPoints: ["src/index.ts"],
    outdir: `dist/${format}`,
    format,
    bundle: true,
    target: "es2023",
  });
}
