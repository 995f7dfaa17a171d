import type { Run } from "./run.js";

const SHORTEST_MS = 100;
/** So many waits take as long as a full one: once a solution has answered; and once it has hung, with no game and with one. */
const HASTE = { answered: 2, idle: 3, hung: 40 };

/** Does again what ran out of time, on another clock, and says whether it still does. */
type Retry = (clock: Clock) => Promise<boolean>;

/**
 * How long to wait for an answer. Once a solution has answered it gets less than the full time, and
 * less again once it has hung; but always well over the longest that it has needed, which takes in
 * its start.
 */
export class Clock {
  #hurried = false;
  #slowest = 0;
  #hasSeenEnd = false;
  #cutShort: Retry | undefined;

  constructor(
    readonly full: number,
    private readonly mayHurry = true,
  ) {}

  get limit(): number {
    if (this.#hurried) return this.#share(HASTE.hung);
    return this.#slowest > 0 ? this.#share(HASTE.answered) : this.full;
  }

  /** A program has done nothing but hang, so a short wait may not even take in its start. */
  get isBlind(): boolean {
    return this.#hurried && !this.#hasSeenEnd;
  }

  /** A clock that always allows the full time. */
  patient(): Clock {
    return new Clock(this.full, false);
  }

  sawWait(milliseconds: number): void {
    this.#slowest = Math.max(this.#slowest, milliseconds);
  }

  sawHang(retry: Retry): void {
    if (!this.#hurried && this.limit < this.full) this.#cutShort = retry;
    this.#hurried = true;
  }

  /** Runs a program, and learns from it. */
  async time(start: (clock: Clock) => Promise<Run>): Promise<Run> {
    const hangs = ({ death }: Run): boolean => death?.kind === "hang";
    const result = await start(this);
    if (hangs(result)) this.sawHang((clock) => start(clock).then(hangs));
    else this.#hasSeenEnd = true;
    this.sawWait(result.longestWait);
    return result;
  }

  /** Runs a program that is given no game, which shows how long it takes to start. */
  async timeIdle(start: (clock: Clock) => Promise<Run>): Promise<Run> {
    const limit = this.#hurried ? this.#share(HASTE.idle) : this.full;
    const result = await start(new Clock(limit, false));
    this.sawWait(result.longestWait);
    return result;
  }

  /** Whether the first time-out would have been none with the full time. To find out may take that long. */
  async wasHasty(): Promise<boolean> {
    return this.#cutShort !== undefined && !(await this.#cutShort(this.patient()));
  }

  #share(haste: number): number {
    if (!this.mayHurry) return this.full;
    return Math.min(this.full, Math.max(SHORTEST_MS, this.full / haste) + this.#slowest * 2);
  }
}
