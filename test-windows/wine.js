// Windows, as far as wine shows it. WINEPATH names a folder with Windows' node.exe and python.exe.
import { execFileSync, spawnSync } from "node:child_process";
import {
  closeSync,
  cpSync,
  mkdtempSync,
  openSync,
  readFileSync,
  realpathSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { manifest, ROOT } from "../test/project.js";

const HOME = mkdtempSync(join(tmpdir(), "windows-"));
const ENV = { ...process.env, WINEPREFIX: join(HOME, "wine"), WINEDEBUG: "-all" };
const { bin, files, dependencies } = manifest(".");

export const TOOLS = ENV.WINEPATH;

/** Sets up Windows 10, and installs both commands. It gives the function that shuts it down. */
export function boot() {
  if (!TOOLS) throw new Error("Set WINEPATH to a folder with node.exe and python.exe.");
  execFileSync("wine", ["winecfg", "-v", "win10"], { env: ENV, stdio: "ignore" });
  for (const path of ["package.json", ...files])
    cpSync(ROOT + path, join(HOME, path), { recursive: true });
  copyPackages(dependencies, join(ROOT, "node_modules"));
  return () => spawnSync("wineserver", ["--kill"], { env: ENV });
}

/** Wine shows a link as a folder, so pnpm's layout has to be made flat. */
function copyPackages(wanted, from) {
  for (const name of Object.keys(wanted ?? {})) {
    const folder = realpathSync(join(from, name));
    cpSync(folder, join(HOME, "node_modules", name), { recursive: true });
    const { dependencies } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    copyPackages(dependencies, folder.slice(0, -name.length));
  }
}

/** Runs one of our commands. Its streams are files, since Node cannot use wine's pipes for them. */
export function inWindows([command, ...args], { cwd, input = "", path = TOOLS }) {
  const [stdin, stdout] = ["in", "out"].map((end) => join(HOME, `${basename(cwd)}.${end}`));
  writeFileSync(stdin, input);
  const [from, to] = [openSync(stdin, "r"), openSync(stdout, "w")];
  const { status } = spawnSync(
    "wine",
    [join(TOOLS, "node.exe"), join(HOME, bin[command]), ...args],
    {
      cwd,
      env: { ...ENV, WINEPATH: path },
      stdio: [from, to, to],
    },
  );
  for (const descriptor of [from, to]) closeSync(descriptor);
  return { status, output: readFileSync(stdout, "utf8") };
}
