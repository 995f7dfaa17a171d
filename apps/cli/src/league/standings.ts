import { nameKey } from "../records/names.js";
import type { SavedGame } from "../records/row.js";

interface Tally {
  readonly name: string;
  games: number;
  pins: number;
  high: number;
  strikes: number;
  spares: number;
}

export type Bowler = Readonly<Tally & { average: number }>;

/** Cross-multiplied, so that no rounding can make or break a tie. */
const byAverage = (a: Tally, b: Tally) => b.pins * a.games - a.pins * b.games;
const byStrikes = (a: Tally, b: Tally) => b.strikes - a.strikes;

/** Running totals for each bowler, who goes by the first spelling that is met. */
export class League {
  readonly #byKey = new Map<string, Tally>();
  readonly #bySpelling = new Map<string, Tally>();

  add({ name, score, strikes, spares }: SavedGame): void {
    const tally = this.#bySpelling.get(name) ?? this.#enrol(name);
    tally.games++;
    tally.pins += score;
    tally.high = Math.max(tally.high, score);
    tally.strikes += strikes;
    tally.spares += spares;
  }

  standings() {
    const ranked = [...this.#byKey.values()].sort(byAverage);
    const leaders = (order: typeof byAverage) =>
      ranked
        .toSorted(order)
        .filter((tally, _, [best = tally]) => order(best, tally) === 0)
        .map(({ name }) => name);
    const bowlers = ranked.map(({ name, games, pins, ...rest }): Bowler => {
      return { name, games, pins, average: Math.floor(pins / games), ...rest };
    });
    return { bowlers, mostStrikes: leaders(byStrikes), bestAverage: leaders(byAverage) };
  }

  #enrol(spelling: string): Tally {
    // A copy, because a slice of a string keeps the whole chunk of the file alive.
    const name = Buffer.from(spelling).toString();
    const key = nameKey(name);
    const tally = this.#byKey.get(key) ?? {
      name,
      games: 0,
      pins: 0,
      high: 0,
      strikes: 0,
      spares: 0,
    };
    this.#byKey.set(key, tally);
    this.#bySpelling.set(name, tally);
    return tally;
  }
}
