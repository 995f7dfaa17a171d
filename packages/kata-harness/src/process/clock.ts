import type { Run } from "./run.js";

const SHORTEST_MS = 100;
/** So many hurried waits take as long as a full one. */
const HASTE = 40;

/**
 * How long to wait for an answer. Once a solution has used up the full time it gets less, but
 * always well over the longest that it has needed, which takes in its start.
 */
export class Clock {
  #hurried = false;
  #slowest = 0;

  constructor(
    readonly full: number,
    private readonly mayHurry = true,
  ) {}

  get limit(): number {
    return this.#hurried ? this.short : this.full;
  }

  get short(): number {
    if (!this.mayHurry) return this.full;
    return Math.min(this.full, Math.max(SHORTEST_MS, this.full / HASTE) + this.#slowest * 2);
  }

  /** A clock that always allows the full time. */
  patient(): Clock {
    return new Clock(this.full, false);
  }

  sawWait(milliseconds: number): void {
    this.#slowest = Math.max(this.#slowest, milliseconds);
  }

  sawHang(): void {
    this.#hurried = true;
  }

  /** Learns from a program's run. */
  sawRun({ death, longestWait }: Run): void {
    this.sawWait(longestWait);
    if (death?.kind === "hang") this.sawHang();
  }
}
