import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import type { Readable } from "node:stream";
import type { Answer } from "../games/answer.js";

const OUTPUT_CAP = 4 << 20;
const STDERR_KEPT = 4000;
const running = new Set<ChildProcess>();

interface Job {
  readonly stdin: string;
  /** Where the answers come out: stdout, or a pipe that the solution's prints cannot reach. */
  readonly channel: 1 | 3;
  /** The time allowed from now, once so many lines have come; undefined leaves the timer running. */
  allow(lines: number): number | undefined;
}

export interface Run {
  readonly output: string;
  readonly stderr: string;
  readonly milliseconds: number;
  /** Set unless the process ended by itself, with exit code 0. */
  readonly failure?: Answer & { kind: "crash" | "hang" };
}

/** Runs a program, never through a shell, and leaves none of its processes behind. */
export function runChild([program = "", ...args]: readonly string[], job: Job): Promise<Run> {
  const started = performance.now();
  const child = spawn(program, args, {
    // A process group of its own lets us end whatever the solution started, too.
    detached: process.platform !== "win32",
    stdio: job.channel === 1 ? "pipe" : ["pipe", "ignore", "pipe", "pipe"],
  });
  running.add(child);
  let output = "";
  let stderr = "";
  let lines = 0;
  let failure: Run["failure"];
  let timer: NodeJS.Timeout | undefined;

  const cutOff = (text: string) => {
    failure ??= { kind: "hang", text };
    killGroup(child);
    for (const stream of child.stdio) stream?.destroy();
  };
  const rearm = () => {
    const limit = job.allow(lines);
    if (limit === undefined) return;
    clearTimeout(timer);
    timer = setTimeout(cutOff, limit, `no answer in ${Math.round(limit / 100) / 10} s (timed out)`);
  };

  return new Promise((resolve, reject) => {
    child.on("error", ({ code, message }: NodeJS.ErrnoException) => {
      const causes: Record<string, string> = {
        ENOENT: "it was not found",
        EACCES: "it is not executable",
      };
      reject(new Error(`Cannot run ${program}: ${causes[code ?? ""] ?? message}.`));
    });
    child.on("exit", () => killGroup(child));
    child.on("close", (code, signal) => {
      clearTimeout(timer);
      running.delete(child);
      if (code !== 0) failure ??= crash(signal ?? `exit code ${code}`, stderr);
      resolve({
        output,
        stderr,
        milliseconds: performance.now() - started,
        ...(failure && { failure }),
      });
    });
    (child.stdio[job.channel] as Readable).setEncoding("utf8").on("data", (text: string) => {
      output += text;
      if (output.length > OUTPUT_CAP) return cutOff("endless output (stopped at the 4 MB cap)");
      if (!text.includes("\n")) return;
      lines += text.split("\n").length - 1;
      rearm();
    });
    child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      stderr = (stderr + text).slice(-STDERR_KEPT);
    });
    // A solution is free to stop reading.
    child.stdin?.on("error", () => {}).end(job.stdin);
    rearm();
  });
}

/** A crash, with the line of stderr that is most likely to say why. */
export function crash(how: string, stderr: string): Answer & { kind: "crash" } {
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
