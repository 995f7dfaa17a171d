import { readFileSync, rmSync } from "node:fs";
import { buildSync } from "esbuild";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

rmSync("dist", { recursive: true, force: true });
// The core is bundled in, so that the tarball installs alone. CommonJS starts faster than ESM.
buildSync({
  entryPoints: ["src/main.ts"],
  outfile: "dist/tenpin.cjs",
  bundle: true,
  platform: "node",
  target: "node20",
  external: Object.keys(dependencies),
});
