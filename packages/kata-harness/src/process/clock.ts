import type { Run } from "./child.js";

const SHORTEST_MS = 300;

/** How long to wait for an answer. Once a solution has used up the full time, it gets less. */
export class Clock {
  #hurried = false;
  #slowest = 0;

  constructor(readonly full: number) {}

  get limit(): number {
    return this.#hurried ? this.short : this.full;
  }

  get short(): number {
    return Math.min(this.full, Math.max(SHORTEST_MS, this.full / 5, this.#slowest * 4));
  }

  /** Learns from a program's run on one game. */
  sawRun({ failure, milliseconds }: Run): void {
    if (failure?.kind === "hang") this.sawHang();
    else this.#slowest = Math.max(this.#slowest, milliseconds);
  }

  sawHang(): void {
    this.#hurried = true;
  }
}
