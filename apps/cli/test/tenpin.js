// Runs a command: in this process, or as a process of its own for what only that can show.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { onTestFinished, vi } from "vitest";
import { run } from "../src/program.ts";

export const local = (path) => fileURLToPath(new URL(path, import.meta.url));
export const BIN = local("../dist/tenpin.cjs");
export const GAME = "X 7/ 9- X -8 8/ -6 X X X81";
export const PERFECT = "XXXXXXXXXXXX";
export const lastLine = (text) => text.trimEnd().split("\n").at(-1);
/** Entries with spaces between them, as the lines of a pipe. */
export const lines = (entries) => `${entries.replaceAll(" ", "\n")}\n`;

/** `input` is what a pipe gives: at once, or as a list or a generator of its chunks. */
export async function tenpin(args, { cwd = ".", input = [] } = {}) {
  const seen = { stdout: "", stderr: "" };
  const stdin = Readable.from(input).map((chunk) => Buffer.from(chunk));
  const spies = Object.keys(seen).map((name) =>
    vi.spyOn(process[name], "write").mockImplementation((text, done) => {
      seen[name] += text;
      done?.();
      return true;
    }),
  );
  spies.push(vi.spyOn(process, "stdin", "get").mockReturnValue(stdin));
  const home = process.cwd();
  process.chdir(cwd);
  try {
    await run(args);
    return { ...seen, status: process.exitCode ?? 0 };
  } finally {
    process.chdir(home);
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
  }
}

/** Starts the built command. `done` resolves to what `tenpin` would have. */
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

export function awk(script, file) {
  return String(execFileSync("awk", ["-f", local(`../awk/${script}.awk`), file]));
}

/** A folder for one test, with a bowler.txt if its contents are given. */
export function folder(contents) {
  const cwd = mkdtempSync(join(tmpdir(), "tenpin-"));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  const file = join(cwd, "bowler.txt");
  if (contents !== undefined) writeFileSync(file, contents);
  const shell = (script) => spawnSync("sh", ["-c", script], { cwd, encoding: "utf8" }).stdout;
  return {
    cwd,
    file,
    run: (...args) => tenpin(args, { cwd }),
    play: (args, input) => tenpin(["play", ...args], { cwd, input }),
    json: async (...args) => JSON.parse((await tenpin([...args, "--json"], { cwd })).stdout),
    read: (encoding = "utf8") => readFileSync(file, encoding),
    /** Runs a command that Tenpin printed, with the words that a shell makes of it. */
    paste(command, input) {
      const words = shell(`tenpin() { printf '%s\\0' "$@"; }; ${command}`).split("\0");
      return tenpin(words.slice(0, -1), { cwd, input });
    },
    /** Runs the built command where no file may grow beyond 512 bytes. */
    runCramped: (args, input) =>
      spawnSync("sh", ["-c", 'ulimit -f 1; "$@"', "sh", process.execPath, BIN, ...args], {
        cwd,
        input,
        encoding: "utf8",
      }),
  };
}
