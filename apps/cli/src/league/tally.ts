// One bowler's games, added up.

import { Attempts } from "../records/attempts.js";
import type { SavedGame } from "../records/columns.js";

const SERIES = 3;
/** More pins than a series can have. */
const GAME = 1000;

export interface Handicap {
  readonly percent: number;
  readonly base: number;
}

export interface Rate {
  readonly made: number;
  readonly chances: number;
}

/** A bowler in the JSON of `stats`. */
export interface Figures {
  readonly name: string;
  readonly games: number;
  readonly pins: number;
  readonly average: number;
  readonly high: number;
  readonly strikes: number;
  readonly spares: number;
  readonly strikeRate: Rate;
  readonly spareRate: Rate;
  readonly openRate: Rate;
  readonly firstBall: number | null;
  readonly highSeries: number | null;
  readonly handicap?: number;
}

export class Tally {
  #games = 0;
  #pins = 0;
  #high = 0;
  #highSeries: number | null = null;
  readonly #attempts = new Attempts();
  /** Each day's games and pins in one number, since an object for each would fill the memory. */
  readonly #days = new Map<string, number>();

  constructor(private readonly name: string) {}

  /** A game with no day is in no series. */
  add({ score, attempts }: SavedGame, day: string): void {
    this.#games++;
    this.#pins += score;
    this.#high = Math.max(this.#high, score);
    this.#attempts.add(attempts);
    if (day !== "") this.#addToSeries(score, day);
  }

  figures(handicap?: Handicap): Figures {
    const { strikes, spares, opens, frames, firstBalls, firstBallPins, secondBalls } =
      this.#attempts;
    const average = Math.floor(this.#pins / this.#games);
    return {
      name: this.name,
      games: this.#games,
      pins: this.#pins,
      average,
      high: this.#high,
      strikes,
      spares,
      strikeRate: { made: strikes, chances: firstBalls },
      spareRate: { made: spares, chances: secondBalls },
      openRate: { made: opens, chances: frames },
      firstBall: firstBalls > 0 ? firstBallPins / firstBalls : null,
      highSeries: this.#highSeries,
      ...(handicap && { handicap: handicapOf(average, handicap) }),
    };
  }

  #addToSeries(score: number, day: string): void {
    const before = this.#days.get(day) ?? 0;
    if (before >= SERIES * GAME) return;
    const after = before + GAME + score;
    this.#days.set(day, after);
    if (after >= SERIES * GAME) this.#highSeries = Math.max(this.#highSeries ?? 0, after % GAME);
  }
}

/** The division comes last, since in floating point 90 * 0.7 is under 63. */
function handicapOf(average: number, { percent, base }: Handicap): number {
  return Math.floor((Math.max(base - average, 0) * percent) / 100);
}
