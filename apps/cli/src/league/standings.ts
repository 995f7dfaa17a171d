import type { Season } from "./season.js";
import { type Figures, type Handicap, Tally } from "./tally.js";

/** What a league settles for itself. */
export interface Rules {
  /** The games that a bowler needs to have the best average. */
  readonly minGames?: number;
  readonly handicap?: Handicap;
}

export interface Standings {
  /** From the best average down. */
  readonly bowlers: Figures[];
  readonly mostStrikes: string[];
  readonly bestAverage: string[];
}

type Order = (a: Figures, b: Figures) => number;

/** Cross-multiplied, so that no rounding can make or break a tie. */
const byAverage: Order = (a, b) => b.pins * a.games - a.pins * b.games;
const byStrikes: Order = (a, b) => b.strikes - a.strikes;

export function standingsOf(season: Season, { minGames = 0, handicap }: Rules): Standings {
  const bowlers = tallyBowlers(season)
    .map((tally) => tally.figures(handicap))
    .sort(byAverage);
  const strikers = bowlers.filter(({ strikes }) => strikes > 0);
  const regulars = bowlers.filter(({ games }) => games >= minGames);
  return {
    bowlers,
    mostStrikes: leaders(strikers, byStrikes),
    bestAverage: leaders(regulars, byAverage),
  };
}

function leaders(bowlers: readonly Figures[], order: Order): string[] {
  return bowlers
    .toSorted(order)
    .filter((figures, _, [best = figures]) => order(best, figures) === 0)
    .map(({ name }) => name);
}

function tallyBowlers({ games, roster, calendar }: Season): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const game of games) {
    const bowler = roster.meet(game.name);
    const tally = tallies.get(bowler) ?? new Tally(bowler);
    tallies.set(bowler, tally);
    // A series needs no order, so a date such as "Week 3" will do as it is written.
    const day = calendar.dayOf(game.date);
    tally.add(game, typeof day === "string" ? day : game.date);
  }
  return [...tallies.values()];
}
