import { hangs, type Run } from "./run.js";

const SHORTEST_MS = 100;

/** So many waits take as long as a full one: once a solution has answered, and once it has hung. */
interface Pace {
  readonly answered: number;
  readonly hung: number;
}

type Start = (clock: Clock) => Promise<Run>;

const BRISK: Pace = { answered: 4, hung: 40 };
const CAREFUL: Pace = { answered: 1, hung: 4 };
const PATIENT: Pace = { answered: 1, hung: 1 };

/**
 * How long to wait for an answer. Once a solution has answered it gets less than the full time, and
 * less again once it has hung; but always well over the longest that it has needed, which takes in
 * its start.
 */
export class Clock {
  /** For each time-out that a careful clock would have given longer: whether it still is one, with that. */
  readonly retries: (() => Promise<boolean>)[] = [];
  #hasHung = false;
  #hasSeenEnd = false;
  #hasHungIdle = false;
  #slowest = 0;

  constructor(
    readonly full: number,
    private readonly pace = BRISK,
  ) {}

  get limit(): number {
    return this.#limitAt(this.pace);
  }

  /** What a careful clock would allow, if that is more. */
  get carefulLimit(): number {
    return Math.max(this.limit, this.#limitAt(CAREFUL));
  }

  /** A program has done nothing but hang, so a short wait may not even take in its start. */
  get isBlind(): boolean {
    return this.#hasHung && !this.#hasSeenEnd;
  }

  /** A clock that hurries only after a time-out, and then not much. */
  careful(): Clock {
    return new Clock(this.full, CAREFUL);
  }

  /** A clock that always allows the full time. */
  patient(): Clock {
    return new Clock(this.full, PATIENT);
  }

  /**
   * A clock on which a time-out is proof. A program that has ended on nothing has already used up the
   * full time twice, on its first game and on none.
   */
  forProof(): Clock {
    const isProved = this.isBlind && this.#hasHungIdle;
    return new Clock(isProved ? this.carefulLimit : this.full, PATIENT);
  }

  sawWait(milliseconds: number): void {
    this.#slowest = Math.max(this.#slowest, milliseconds);
  }

  /** `stillHangs` does the same again, on the clock that it is given. */
  sawHang(stillHangs: (clock: Clock) => Promise<boolean>): void {
    const longer = new Clock(this.carefulLimit, PATIENT);
    if (longer.full > this.limit) this.retries.push(() => stillHangs(longer));
    this.#hasHung = true;
  }

  /** Runs a program, and learns from it. */
  async time(start: Start): Promise<Run> {
    const result = await start(this);
    if (hangs(result)) this.sawHang((clock) => start(clock).then(hangs));
    else this.#hasSeenEnd = true;
    this.sawWait(result.longestWait);
    return result;
  }

  /** Runs a program beside other copies. It may crash only for them, as a server does, so a death shows nothing. */
  async timeAside(start: Start): Promise<Run> {
    const result = await start(new Clock(this.carefulLimit, PATIENT));
    if (result.death) return result;
    this.#hasSeenEnd = true;
    this.sawWait(result.longestWait);
    return result;
  }

  /** Runs a program that is given no game, which shows how long it takes to start. */
  async timeIdle(start: Start): Promise<Run> {
    const result = await start(new Clock(this.isBlind ? this.full : this.carefulLimit, PATIENT));
    if (hangs(result)) this.#hasHungIdle = true;
    else this.#hasSeenEnd = true;
    this.sawWait(result.longestWait);
    return result;
  }

  #limitAt({ answered, hung }: Pace): number {
    if (!this.#hasHung && this.#slowest === 0) return this.full;
    const share = this.full / (this.#hasHung ? hung : answered);
    return Math.min(this.full, Math.max(SHORTEST_MS, share) + this.#slowest * 2);
  }
}
