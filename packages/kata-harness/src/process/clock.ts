import type { Run } from "./run.js";

const SHORTEST_MS = 100;
/** So many waits take as long as a full one: once a solution has answered, and once it has hung. */
const HASTE = { answered: 2, hung: 40 };

/**
 * How long to wait for an answer. Once a solution has answered it gets less than the full time, and
 * less again once it has hung; but always well over the longest that it has needed, which takes in
 * its start.
 */
export class Clock {
  #hurried = false;
  #slowest = 0;

  constructor(
    readonly full: number,
    private readonly mayHurry = true,
  ) {}

  get limit(): number {
    if (this.#hurried) return this.short;
    return this.#slowest > 0 ? this.#share(HASTE.answered) : this.full;
  }

  get short(): number {
    return this.#share(HASTE.hung);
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

  #share(haste: number): number {
    if (!this.mayHurry) return this.full;
    return Math.min(this.full, Math.max(SHORTEST_MS, this.full / haste) + this.#slowest * 2);
  }
}
