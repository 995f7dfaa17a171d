import { hangs, type Run } from "./run.js";

/** So many waits take as long as a full one: once a solution has answered, and once it has hung. */
interface Pace {
  readonly answered: number;
  readonly hung: number;
  readonly shortest: number;
}

/** Starts a program, which may take so long over each line. */
type Start = (limit: number) => Promise<Run>;

/** Does again what timed out, and says whether it still does. A second call gives the same. */
type Retry = () => Promise<boolean>;

const BRISK: Pace = { answered: 4, hung: 40, shortest: 100 };
/** What passes with these waits passes in 1.1.0, so they may not be shortened. */
const CAREFUL: Pace = { answered: 1, hung: 5, shortest: 300 };
const PATIENT: Pace = { answered: 1, hung: 1, shortest: 0 };

/**
 * How long to wait for an answer. Once a solution has answered it gets less than the full time, and
 * less again once it has hung; but always well over the longest that it has needed, which takes in
 * its start.
 */
export class Clock {
  /** For the first time-out, and the later ones, where a careful clock would have given longer: with that. */
  readonly retries: { first?: Retry; later: Retry[] } = { later: [] };
  #hasHung = false;
  #hasHungInFull = false;
  #hasSeenEnd = false;
  #slowest = 0;
  #start = 0;

  constructor(
    readonly full: number,
    private readonly pace = BRISK,
  ) {}

  get limit(): number {
    return this.#limitAt(this.pace, Math.max(this.#slowest, this.#start));
  }

  /** What a careful clock would allow, if that is more. */
  get carefulLimit(): number {
    return Math.max(this.limit, this.#limitAt(CAREFUL, this.#slowest));
  }

  /** What a careful clock allows after a time-out. */
  get shortLimit(): number {
    return this.#shareAt(CAREFUL, "hung");
  }

  /** A program has hung on every game, so a short wait may not even take in its start. */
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

  /** A clock on which a time-out is proof. A program that gets no game right has the full time only once. */
  forProof(getsAnyRight: boolean): Clock {
    const isProved = this.#hasHungInFull && !getsAnyRight;
    return new Clock(isProved ? this.carefulLimit : this.full, PATIENT);
  }

  sawWait(milliseconds: number): void {
    this.#slowest = Math.max(this.#slowest, milliseconds);
  }

  /** A program takes at least so long to start. */
  sawStart(milliseconds: number): void {
    this.#start = Math.max(this.#start, milliseconds);
  }

  /** `stillHangs` does the same again, with the time that it is given. */
  sawHang(waited: number, stillHangs: (limit: number) => Promise<boolean>): void {
    const longer = this.carefulLimit;
    if (longer > waited) {
      let result: Promise<boolean> | undefined;
      const retry: Retry = () => (result ??= stillHangs(longer));
      if (this.#hasHung) this.retries.later.push(retry);
      else this.retries.first = retry;
    }
    this.#hasHung = true;
  }

  /** Runs a program on some games, and learns from it. */
  async time(start: Start, limit: number): Promise<Run> {
    const since = performance.now();
    const result = await start(limit);
    if (hangs(result)) {
      // Endless output is stopped before its time is up.
      const waited = Math.min(limit, performance.now() - since);
      this.#hasHungInFull ||= waited >= this.full;
      // Its search is careful where that matters, so only the first time-out is worth another try.
      if (!this.#hasHung) this.sawHang(waited, (longer) => start(longer).then(hangs));
    } else this.#hasSeenEnd = true;
    this.sawWait(result.longestWait);
    return result;
  }

  /** Runs a program that is given no game, which shows how long it takes to start. */
  async timeIdle(start: Start): Promise<Run> {
    const result = await start(this.carefulLimit);
    this.sawStart(result.longestWait);
    return result;
  }

  #limitAt(pace: Pace, longest: number): number {
    if (!this.#hasHung && longest === 0) return this.full;
    const share = this.#shareAt(pace, this.#hasHung ? "hung" : "answered");
    return Math.min(this.full, share + longest * 2);
  }

  #shareAt(pace: Pace, once: "answered" | "hung"): number {
    return Math.max(pace.shortest, this.full / pace[once]);
  }
}
