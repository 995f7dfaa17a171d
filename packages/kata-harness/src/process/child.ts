import { type ChildProcess, type SpawnOptions, spawn, spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { crash, type Death } from "./death.js";

const STDERR_KEPT = 4000;
const IS_WINDOWS = process.platform === "win32";
const KILLING_MS = 5000;
/** Only Windows needs help to start a program, so no other system waits for that to load. */
const start: typeof spawn = IS_WINDOWS ? createRequire(import.meta.url)("cross-spawn") : spawn;
const running = new Set<ChildProcess>();

export interface Ending {
  readonly stderr: string;
  /** Set unless the process ended by itself, with exit code 0. */
  readonly death?: Death;
}

export interface Child {
  readonly process: ChildProcess;
  /** Rejects if the program cannot be started. */
  readonly ended: Promise<Ending>;
  /** Ends the process as one that hangs, if it is still there after this long. Null calls that off. */
  allow(milliseconds: number | null): void;
  cutOff(why: string): void;
}

export class CannotStart extends Error {}

/** Starts a program, and leaves none of its processes behind. Only a .cmd file goes through a shell. */
export function startChild(
  [program = "", ...args]: readonly string[],
  options: SpawnOptions,
): Child {
  // A process group of its own lets us end whatever the solution started, too.
  const child = start(program, args, { ...options, detached: !IS_WINDOWS });
  running.add(child);
  let stderr = "";
  let death: Death | undefined;
  let timer: NodeJS.Timeout | undefined;
  let finish = (): void => {};

  function cutOff(text: string): void {
    if (!running.has(child)) return;
    death ??= { kind: "hang", text };
    killGroup(child);
    for (const stream of child.stdio) stream?.destroy();
    // The kill may have failed, so its end is not waited for.
    child.unref();
    finish();
  }

  function allow(limit: number | null): void {
    clearTimeout(timer);
    if (limit === null) return;
    const why = `no answer in ${Math.round(limit / 100) / 10} s (timed out; --timeout allows more)`;
    // If it was this process that was busy, the answer is waiting, and is read before the second timer.
    timer = setTimeout(() => {
      timer = setTimeout(cutOff, 10, why);
    }, limit);
  }

  child.stderr?.setEncoding("utf8").on("data", (text: string) => {
    // A long trace has its cause at the start in some languages, and at the end in others.
    stderr += text;
    if (stderr.length > 2 * STDERR_KEPT)
      stderr = `${stderr.slice(0, STDERR_KEPT)}\n${stderr.slice(-STDERR_KEPT)}`;
  });
  child.on("exit", () => killGroup(child));
  const ended = new Promise<Ending>((resolve, reject) => {
    finish = () => {
      clearTimeout(timer);
      running.delete(child);
      resolve({ stderr, ...(death && { death }) });
    };
    child.on("error", ({ code, message }: NodeJS.ErrnoException) => {
      const causes: Record<string, string> = {
        ENOENT: "it was not found",
        EACCES: "it is not executable",
      };
      reject(new CannotStart(`Cannot run ${program}: ${causes[code ?? ""] ?? message}.`));
    });
    child.on("close", (code, signal) => {
      if (code !== 0) death ??= crash(signal ?? `exit code ${code}`, stderr);
      finish();
    });
  });
  return { process: child, ended, allow, cutOff };
}

export function killChildren(): void {
  for (const child of running) killGroup(child);
}

function killGroup(child: ChildProcess): void {
  const { pid, exitCode, signalCode } = child;
  if (pid === undefined) return;
  try {
    if (!IS_WINDOWS) process.kill(-pid, "SIGKILL");
    // Windows has no groups, and soon gives the id of a process that has ended to another.
    else if (exitCode === null && signalCode === null) {
      spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { timeout: KILLING_MS });
      child.kill();
    }
  } catch {
    // It has already ended, or is not ours to end.
  }
}
