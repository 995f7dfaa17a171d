import { type ChildProcess, type SpawnOptions, spawn, spawnSync } from "node:child_process";
import type { Answer } from "../games/answer.js";

const STDERR_KEPT = 4000;
const running = new Set<ChildProcess>();

export type Death = Answer & { readonly kind: "crash" | "hang" };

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

/** Starts a program, never through a shell, and leaves none of its processes behind. */
export function startChild(
  [program = "", ...args]: readonly string[],
  options: SpawnOptions,
): Child {
  // A process group of its own lets us end whatever the solution started, too.
  const child = spawn(program, args, { ...options, detached: process.platform !== "win32" });
  running.add(child);
  let stderr = "";
  let death: Death | undefined;
  let timer: NodeJS.Timeout | undefined;

  function cutOff(text: string): void {
    death ??= { kind: "hang", text };
    killGroup(child);
    for (const stream of child.stdio) stream?.destroy();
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
    stderr = (stderr + text).slice(-STDERR_KEPT);
  });
  child.on("exit", () => killGroup(child));
  const ended = new Promise<Ending>((resolve, reject) => {
    child.on("error", ({ code, message }: NodeJS.ErrnoException) => {
      const causes: Record<string, string> = {
        ENOENT: "it was not found",
        EACCES: "it is not executable",
      };
      reject(new CannotStart(`Cannot run ${program}: ${causes[code ?? ""] ?? message}.`));
    });
    child.on("close", (code, signal) => {
      clearTimeout(timer);
      running.delete(child);
      if (code !== 0) death ??= crash(signal ?? `exit code ${code}`, stderr);
      resolve({ stderr, ...(death && { death }) });
    });
  });
  return { process: child, ended, allow, cutOff };
}

/** A crash, with the line of stderr that is most likely to say why. */
export function crash(how: string, stderr: string): Death {
  const lines = stderr.split("\n").filter((line) => line.trim() !== "");
  const named = lines.findLast((line) => /(?:error|exception|panic)\w*(?:\[\w+\])?:/i.test(line));
  const cause = (named ?? lines.at(-1))?.trim();
  return { kind: "crash", text: `a crash (${how})${cause ? `: ${cause}` : ""}` };
}

export function killChildren(): void {
  for (const child of running) killGroup(child);
}

function killGroup({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    if (process.platform === "win32") spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    else process.kill(-pid, "SIGKILL");
  } catch {
    // The group has already ended.
  }
}
