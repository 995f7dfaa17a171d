import { hangs, type Run } from "./run.js";

/** So many waits take as long as a full one: once a solution has answered, and once it has hung. */
interface Pace {
  readonly answered: number;
  readonly hung: number;
  readonly shortest: number;
}

/** Starts a program, which may take so long over each line. */
type Start = (limit: number) => Promise<Run>;

const BRISK: Pace = { answered: 4, hung: 40, shortest: 100 };
/** What passes with these waits passes in 1.1.0, so they may not be shortened. */
const CAREFUL: Pace = { answered: 1, hung: 5, shortest: 300 };
const PATIENT: Pace = { answered: 1, hung: 1, shortest: 0 };

/** What three time-outs leave of a full one, after the first game's and a careful wait for seven more layouts. */
export const IDLE_SHARE = 0.4;

/**
 * How long to wait for an answer. Once a solution has answered it gets less than the full time, and
 * less again once it has hung; but always well over the longest that it has needed, which takes in
 * its start.
 */
export class Clock {
  /** For each time-out that a careful clock would have given longer: whether it still is one, with that. */
  readonly retries: (() => Promise<boolean>)[] = [];
  readonly #since = performance.now();
  #hasHung = false;
  /** Of a program's runs on games. */
  readonly #runs = { hung: 0, ended: 0 };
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

  /** A program has hung on every game, so a short wait may not even take in its start. */
  get isBlind(): boolean {
    return this.#runs.hung > 0 && this.#runs.ended === 0;
  }

  /** It has done so for two time-outs, which is proof enough. */
  get isSpent(): boolean {
    return this.isBlind && performance.now() - this.#since > 2 * this.full;
  }

  /** A clock that hurries only after a time-out, and then not much. */
  careful(): Clock {
    return new Clock(this.full, CAREFUL);
  }

  /** A clock that always allows the full time. */
  patient(): Clock {
    return new Clock(this.full, PATIENT);
  }

  /** A clock on which a time-out is proof. */
  forProof(): Clock {
    return this.isSpent ? this : this.patient();
  }

  sawWait(milliseconds: number): void {
    this.#slowest = Math.max(this.#slowest, milliseconds);
  }

  /** A program takes at least so long to start. */
  sawStart(milliseconds: number): void {
    this.#start = Math.max(this.#start, milliseconds);
  }

  /** `stillHangs` does the same again, with the time that it is given. */
  sawHang(limit: number, stillHangs: (limit: number) => Promise<boolean>): void {
    const longer = this.carefulLimit;
    if (longer > limit) this.retries.push(() => stillHangs(longer));
    this.#hasHung = true;
  }

  /** Runs a program on some games, and learns from it. */
  async time(start: Start, limit: number): Promise<Run> {
    const result = await start(limit);
    this.#runs[hangs(result) ? "hung" : "ended"]++;
    // Its search is careful where that matters, so only the first time-out is worth another try.
    if (hangs(result) && !this.#hasHung) this.sawHang(limit, (longer) => start(longer).then(hangs));
    this.sawWait(result.longestWait);
    return result;
  }

  /** Runs a program that is given no game, which shows how long it takes to start. */
  async timeIdle(start: Start): Promise<Run> {
    const result = await start(Math.max(this.carefulLimit, this.full * IDLE_SHARE));
    this.sawStart(result.longestWait);
    return result;
  }

  #limitAt({ answered, hung, shortest }: Pace, longest: number): number {
    if (!this.#hasHung && longest === 0) return this.full;
    const share = this.full / (this.#hasHung ? hung : answered);
    return Math.min(this.full, Math.max(shortest, share) + longest * 2);
  }
}
