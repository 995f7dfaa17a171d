// A limit that the system sets would count what is merely reserved, as libraries such as NumPy do by the
// gigabyte, and would pass to the programs that a solution starts. So we look at what a process holds.
import { readFileSync } from "node:fs";
import type { Child } from "./child.js";
import { OUT_OF_MEMORY } from "./death.js";

const LOOK_EVERY_MS = 20;

/** Ends a process that grows by more than it is allowed. Only Linux shows that; elsewhere this does nothing. */
export class MemoryWatch {
  #allowed = Infinity;
  #from: number | undefined;

  constructor(private readonly child: Child) {
    const timer = setInterval(() => this.#look(), LOOK_EVERY_MS).unref();
    const stop = (): void => clearInterval(timer);
    child.ended.then(stop, stop);
  }

  /** So much more than it holds at the next look. */
  allow(megabytes: number): void {
    this.#allowed = megabytes;
    this.#from = undefined;
  }

  #look(): void {
    const held = megabytesHeldBy(this.child.process.pid);
    this.#from ??= held;
    // The answers that are waiting are read first, or an earlier game would be blamed.
    if (held - this.#from > this.#allowed) setImmediate(this.child.cutOff, OUT_OF_MEMORY);
  }
}

function megabytesHeldBy(pid: number | undefined): number {
  try {
    const status = readFileSync(`/proc/${pid}/status`, "utf8");
    return Number(/^VmRSS:\s*(\d+)/m.exec(status)?.[1] ?? 0) / 1024;
  } catch {
    return 0;
  }
}
