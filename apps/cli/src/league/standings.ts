import type { SavedGame } from "../records/columns.js";
import { nameKey } from "../records/names.js";

interface Tally {
  readonly name: string;
  games: number;
  pins: number;
  high: number;
  strikes: number;
  spares: number;
}

export type Figures = Readonly<Tally & { average: number }>;

export interface Standings {
  /** From the best average down. */
  readonly bowlers: Figures[];
  readonly mostStrikes: string[];
  readonly bestAverage: string[];
}

/** Cross-multiplied, so that no rounding can make or break a tie. */
const byAverage = (a: Tally, b: Tally): number => b.pins * a.games - a.pins * b.games;
const byStrikes = (a: Tally, b: Tally): number => b.strikes - a.strikes;

export function standingsOf(games: Iterable<SavedGame>): Standings {
  const ranked = tallyBowlers(games).sort(byAverage);
  const leaders = (order: typeof byAverage): string[] =>
    ranked
      .toSorted(order)
      .filter((tally, _, [best = tally]) => order(best, tally) === 0)
      .map(({ name }) => name);
  const bowlers = ranked.map(({ name, games, pins, ...rest }): Figures => {
    return { name, games, pins, average: Math.floor(pins / games), ...rest };
  });
  return { bowlers, mostStrikes: leaders(byStrikes), bestAverage: leaders(byAverage) };
}

/** A bowler goes by the first spelling that is met. */
function tallyBowlers(games: Iterable<SavedGame>): Tally[] {
  const byKey = new Map<string, Tally>();
  // A key is slow to make, and a file has far fewer spellings than rows.
  const bySpelling = new Map<string, Tally>();
  const enrol = (name: string): Tally => {
    const key = nameKey(name);
    const tally = byKey.get(key) ?? { name, games: 0, pins: 0, high: 0, strikes: 0, spares: 0 };
    byKey.set(key, tally);
    bySpelling.set(name, tally);
    return tally;
  };
  for (const { name, score, strikes, spares } of games) {
    const tally = bySpelling.get(name) ?? enrol(name);
    tally.games++;
    tally.pins += score;
    tally.high = Math.max(tally.high, score);
    tally.strikes += strikes;
    tally.spares += spares;
  }
  return [...byKey.values()];
}
