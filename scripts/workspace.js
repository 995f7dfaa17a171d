// Runs pnpm on a machine that has only Node and npm.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
const { packageManager } = JSON.parse(readFileSync(`${root}package.json`, "utf8"));

/**
 * Installs the workspace, then runs the pinned pnpm once for each list of arguments. Exits if any
 * step fails.
 *
 * @param {string[][]} commands
 * @param {{ quiet?: boolean }} [options] quiet: print nothing unless it fails, and then on stderr
 */
export function pnpm(commands, { quiet = false } = {}) {
  const { script, PATH } = fetchPnpm();
  const env = { ...process.env, PATH, TURBO_TELEMETRY_DISABLED: "1" };
  const install = ["install", "--frozen-lockfile", "--config.confirm-modules-purge=false"];
  for (const args of [install, ...commands]) {
    const { status, stdout, stderr } = spawnSync(process.execPath, [script, ...args], {
      cwd: root,
      env,
      // A quiet step comes before a command of the user's, and must leave it all of stdin.
      stdio: quiet ? ["ignore", "pipe", "pipe"] : "inherit",
    });
    if (status === 0) continue;
    if (quiet) process.stderr.write(`${stdout}${stderr}`);
    process.exit(quiet ? 2 : (status ?? 1));
  }
}

/**
 * Has npx fetch pnpm, and say where it is: turbo looks for it on the path, and cannot find one that
 * runs under corepack. pnpm 10 is plain JavaScript. Later ones need Node 22 or an install script,
 * which npm 12 does not run.
 */
function fetchPnpm() {
  const { stdout, stderr } = spawnSync(
    `npx --yes --prefer-offline --global=false --package ${packageManager} -c "node -p process.env.PATH"`,
    { shell: true, cwd: root, encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] },
  );
  const PATH = stdout.trim();
  const scripts = PATH.split(delimiter).map((bin) => join(bin, "../pnpm/bin/pnpm.cjs"));
  const script = scripts.find((path) => existsSync(path));
  if (script) return { script, PATH };
  console.error(`${stderr}Cannot fetch ${packageManager} with npx.`);
  return process.exit(2);
}
