import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";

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

const libraries = new Set(
  Object.keys(metafile.inputs).flatMap((file) => /^.*node_modules\/[^/]+/.exec(file)?.[0] ?? []),
);
const licences = [...libraries].map((folder) => {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name)) ?? "LICENSE";
  return `${folder.split("/").at(-1)}\n\n${readFileSync(join(folder, file), "utf8")}`;
});
writeFileSync("dist/bundled-licences.txt", licences.join("\n\n"));
