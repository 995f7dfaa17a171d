import { execSync } from "node:child_process";
import { cpSync, readFileSync, rmSync } from "node:fs";
import { build } from "esbuild";
import { globSync } from "tinyglobby";
import { writeLicences } from "../../scripts/licences.js";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

rmSync("dist", { recursive: true, force: true });

// Working out the games of the rules suite takes longer than checking a solution on them.
const { outputFiles } = await build({
  entryPoints: ["src/suites/cover.ts"],
  bundle: true,
  format: "esm",
  write: false,
});
const { cover } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
const contents = `export const cover = () => JSON.parse(${JSON.stringify(JSON.stringify(cover()))});`;

// The core is bundled in, so that the tarball installs alone.
const options = {
  plugins: [
    {
      name: "cover",
      setup: ({ onLoad }) => onLoad({ filter: /suites.cover\.ts$/ }, () => ({ contents })),
    },
  ],
  outdir: "dist",
  bundle: true,
  platform: "node",
  target: "node20",
  external: Object.keys(dependencies),
};
await build({ ...options, entryPoints: ["src/index.ts"], format: "esm" });
// Both programs `require` what they need, which is quicker than importing it. The command is an ES
// module all the same, since its path is that of a release.
const program = { ...options, format: "cjs", define: { "import.meta.url": "moduleUrl" } };
const { metafile } = await build({
  ...program,
  entryPoints: { main: "src/cli/main.ts" },
  metafile: true,
  banner: {
    js: `const moduleUrl = import.meta.url;
const require = process.getBuiltinModule("node:module").createRequire(moduleUrl);`,
  },
});
writeLicences(metafile);

// A driver is a language's file or folder of that name. One in TypeScript is bundled, and any other copied.
const languages = "src/languages";
await build({
  ...program,
  entryPoints: globSync(`${languages}/*/driver.ts`),
  outbase: languages,
  outdir: "dist/drivers",
  outExtension: { ".js": ".cjs" },
  banner: { js: "const moduleUrl = __filename;" },
});
for (const path of globSync(["*/driver.*", "*/driver/*", "!**/*.ts"], { cwd: languages }))
  cpSync(`${languages}/${path}`, `dist/drivers/${path}`);

// Only these two files hold public types, and neither refers to the core's.
execSync("tsc --noEmit false --declaration --emitDeclarationOnly --rootDir . --outDir dist/all", {
  stdio: "inherit",
});
for (const name of ["index.d.ts", "check/report.d.ts"])
  cpSync(`dist/all/src/${name}`, `dist/${name}`);
rmSync("dist/all", { recursive: true });
