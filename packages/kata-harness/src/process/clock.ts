import type { Run } from "./run.js";

const SHORTEST_MS = 100;
/** So many waits take as long as a full one. */
const HASTE = { answered: 2, hung: 40, hungButCareful: 4 };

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
  /** For each time-out that had less than a careful wait: whether it still is one, with that. */
  readonly #retries: (() => Promise<boolean>)[] = [];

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
    const careful = this.#careful();
    if (this.limit < careful.full) this.#retries.push(() => retry(careful));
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
    const result = await start(this.#careful());
    this.sawWait(result.longestWait);
    return result;
  }

  /** Whether some time-out would have been none with a careful wait. */
  async wasHasty(): Promise<boolean> {
    for (const stillHangs of this.#retries) if (!(await stillHangs())) return true;
    return false;
  }

  /** For a wait that nothing later will check. */
  #careful(): Clock {
    return new Clock(this.#hurried ? this.#share(HASTE.hungButCareful) : this.full, false);
  }

  #share(haste: number): number {
    if (!this.mayHurry) return this.full;
    return Math.min(this.full, Math.max(SHORTEST_MS, this.full / haste) + this.#slowest * 2);
  }
}
