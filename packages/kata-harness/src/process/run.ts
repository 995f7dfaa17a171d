import { closeSync, fstatSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Ending, startChild } from "./child.js";
import { scratchFolder } from "./scratch.js";

const OUTPUT_CAP = 4 << 20;

interface Job {
  readonly cwd?: string | undefined;
  readonly stdin?: string;
  readonly env?: NodeJS.ProcessEnv;
  /** The output takes in stderr too. */
  readonly withStderr?: boolean;
  /** The time allowed from now, once so many lines have come; undefined leaves the timer running. */
  allow(lines: number): number | undefined;
}

export interface Run extends Ending {
  readonly output: string;
  /** The longest that it took over one line, or over ending. */
  readonly longestWait: number;
  /** It is known to have read from its stdin. One that opens /dev/stdin anew leaves no sign. */
  readonly hasRead: boolean;
}

export function hangs({ death }: Ending): boolean {
  return death?.kind === "hang";
}

/** Runs a program to its end. */
export async function run(argv: readonly string[], job: Job): Promise<Run> {
  const stdin = job.stdin === undefined ? "ignore" : openAsFile(job.stdin);
  const child = startChild(argv, { stdio: [stdin, "pipe", "pipe"], env: job.env, cwd: job.cwd });
  let output = "";
  let lines = 0;
  let longestWait = 0;
  let since = performance.now();

  function noteWait(): void {
    longestWait = Math.max(longestWait, performance.now() - since);
    since = performance.now();
  }

  function rearm(): void {
    const limit = job.allow(lines);
    if (limit !== undefined) child.allow(limit);
  }

  function take(text: string): void {
    output += text;
    if (output.length > OUTPUT_CAP) child.cutOff("endless output (stopped at the 4 MB cap)");
    if (output.length > OUTPUT_CAP || !text.includes("\n")) return;
    lines += text.split("\n").length - 1;
    noteWait();
    rearm();
  }

  child.process.stdout?.setEncoding("utf8").on("data", take);
  if (job.withStderr) child.process.stderr?.on("data", take);
  rearm();
  try {
    const ending = await child.ended;
    if (!hangs(ending)) noteWait();
    return { ...ending, output, longestWait, hasRead: stdin !== "ignore" && hasMoved(stdin) };
  } finally {
    if (stdin !== "ignore") closeSync(stdin);
  }
}

/** A child shares its place in a file with us. */
function hasMoved(file: number): boolean {
  return readFileSync(file).length < fstatSync(file).size;
}

/** Node's pipes are sockets, which a program cannot open as /dev/stdin. */
function openAsFile(text: string): number {
  const file = join(scratchFolder(), "stdin");
  writeFileSync(file, text);
  return openSync(file, "r");
}
