import { strictEqual } from "node:assert";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

// Settings such as NODE_EXTRA_CA_CERTS slow every start of Node, which would flatter the ratios.
const env = { PATH: process.env.PATH, DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1" };

/** What a command prints. It must end with the exit code that is expected. */
export function output([program = "", ...args]: readonly string[], exitCode = 0): string {
  const { stdout, stderr, status } = spawnSync(program, args, { env, encoding: "utf8" });
  strictEqual(status, exitCode, stdout + stderr);
  return stdout;
}

export function node(...args: string[]): string {
  return output([process.execPath, ...args]);
}

export function inTemporaryFolder<Result>(work: (folder: string) => Result): Result {
  const folder = mkdtempSync(join(tmpdir(), "tenpin-bench-"));
  try {
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
