// Runs workspace commands on a machine that has only Node and npm.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
const manifest = JSON.parse(readFileSync(`${root}package.json`, "utf8"));

/**
 * Installs the workspace, then runs a shell command with the pinned pnpm on its path. pnpm comes
 * through npx because turbo cannot find one that runs under corepack. Exits if either step fails.
 *
 * @param {string} command
 * @param {{ quiet?: boolean }} [options] quiet: print nothing unless it fails, and then on stderr
 */
export function inWorkspace(command, { quiet = false } = {}) {
  const steps = `pnpm install --frozen-lockfile && ${command}`;
  const { status, stdout, stderr } = spawnSync(
    `npx --yes --prefer-offline --package ${manifest.packageManager} -c "${steps}"`,
    {
      shell: true,
      cwd: root,
      stdio: quiet ? ["ignore", "pipe", "pipe"] : ["ignore", "inherit", "inherit"],
      env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1", TENPIN_NODE_VERSION: process.version },
    },
  );
  if (status === 0) return;
  if (quiet) process.stderr.write(`${stdout}${stderr}`);
  process.exit(quiet ? 2 : (status ?? 1));
}
