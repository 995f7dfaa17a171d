import type { Run } from "./run.js";

const SHORTEST_MS = 300;

/**
 * How long to wait for an answer. Once a solution has used up the full time it gets less, but
 * always well over the longest that it has needed, which takes in its start.
 */
export class Clock {
  #hurried = false;
  #slowest = 0;

  constructor(readonly full: number) {}

  get limit(): number {
    return this.#hurried ? this.short : this.full;
  }

  get short(): number {
    return Math.min(this.full, Math.max(SHORTEST_MS, this.full / 5) + this.#slowest * 2);
  }

  sawWait(milliseconds: number): void {
    this.#slowest = Math.max(this.#slowest, milliseconds);
  }

  sawHang(): void {
    this.#hurried = true;
  }

  /** Learns from a program's run on one game. */
  sawRun({ death, longestWait }: Run): void {
    this.sawWait(longestWait);
    if (death?.kind === "hang") this.sawHang();
  }
}
