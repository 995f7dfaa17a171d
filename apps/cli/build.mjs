import { readFileSync, rmSync } from "node:fs";
import { buildSync } from "esbuild";
import { writeLicences } from "../../scripts/licences.js";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

rmSync("dist", { recursive: true, force: true });
// CommonJS starts faster than ESM. The core is bundled in, so that the tarball installs alone; and so
// are the libraries that are only ESM, which Node 22.12 cannot require without a warning.
const { metafile } = buildSync({
  entryPoints: ["src/main.ts"],
  outfile: "dist/tenpin.cjs",
  bundle: true,
  platform: "node",
  target: "node20",
  external: Object.keys(dependencies),
  metafile: true,
});
writeLicences(metafile);
