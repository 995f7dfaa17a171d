// Runs the built command, as a user does.
import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const local = (path) => fileURLToPath(new URL(path, import.meta.url));
export const BIN = local("../dist/tenpin.cjs");
export const GAME = "X 7/ 9- X -8 8/ -6 X X X81";
export const PERFECT = "XXXXXXXXXXXX";

export function tenpin(args, options) {
  return spawnSync(process.execPath, [BIN, ...args], { encoding: "utf8", ...options });
}

/** Starts the command. `done` resolves to what `tenpin` would have returned. */
export function start(args, options) {
  const child = spawn(process.execPath, [BIN, ...args], options);
  const seen = { stdout: "", stderr: "" };
  for (const name of Object.keys(seen)) {
    child[name].on("data", (chunk) => {
      seen[name] += chunk;
    });
  }
  const done = new Promise((end) => child.on("close", (status) => end({ status, ...seen })));
  return { child, seen, done };
}

/** A folder for one test, with a bowler.txt if its contents are given. */
export function folder(contents) {
  const cwd = mkdtempSync(join(tmpdir(), "tenpin-"));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  const file = join(cwd, "bowler.txt");
  if (contents !== undefined) writeFileSync(file, contents);
  const run = (...args) => tenpin(args, { cwd });
  return {
    cwd,
    file,
    run,
    json: (...args) => JSON.parse(run(...args, "--json").stdout),
    read: (encoding = "utf8") => readFileSync(file, encoding),
    /** Runs a command that Tenpin printed, by pasting it into a shell. */
    paste: (command, input) =>
      spawnSync("sh", ["-c", `tenpin() { "$NODE" "$BIN" "$@"; }; ${command}`], {
        cwd,
        input,
        encoding: "utf8",
        env: { ...process.env, NODE: process.execPath, BIN },
      }),
  };
}
