import { execSync } from "node:child_process";
import { cpSync, readFileSync, rmSync } from "node:fs";
import { buildSync } from "esbuild";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

rmSync("dist", { recursive: true, force: true });
// The core is bundled in, so that the tarball installs alone.
buildSync({
  entryPoints: {
    main: "src/cli/main.ts",
    index: "src/index.ts",
    "workers/javascript": "src/languages/javascript/driver.ts",
  },
  outdir: "dist",
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20",
  external: Object.keys(dependencies),
});
cpSync("src/languages/python/driver.py", "dist/workers/python.py");

// Only these two files hold public types, and neither refers to the core's.
execSync("tsc --noEmit false --declaration --emitDeclarationOnly --rootDir . --outDir dist/all", {
  stdio: "inherit",
});
for (const name of ["index.d.ts", "check/report.d.ts"])
  cpSync(`dist/all/src/${name}`, `dist/${name}`);
rmSync("dist/all", { recursive: true });
