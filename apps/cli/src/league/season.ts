// Which of a file's games count: a bowler's, a period's, or the last few.
import type { Calendar } from "../records/calendar.js";
import type { SavedGame } from "../records/columns.js";
import { nameKey } from "../records/names.js";
import type { Roster } from "./roster.js";

export interface Season {
  /** In the order of their rows, to be gone through once. */
  readonly games: Iterable<SavedGame>;
  readonly roster: Roster;
  readonly calendar: Calendar;
}

export interface Choice {
  readonly name?: string | undefined;
  readonly since?: string;
  readonly until?: string;
  readonly last?: number;
}

/** As much of a game as puts its score in time. */
export type ScoredRow = Pick<SavedGame, "line" | "date" | "score">;

export interface Dated<Game = ScoredRow> {
  readonly game: Game;
  readonly day: string;
}

/** A game whose day was needed, and is not known. */
export class UnknownDay extends Error {
  constructor(
    readonly line: number,
    cause: string,
  ) {
    super(cause);
  }
}

/** @throws {UnknownDay} as the games are gone through */
export function* chosenGames(season: Season, choice: Choice): Generator<SavedGame> {
  const { name, since, until, last } = choice;
  const games = gamesBy(name, season);
  if (!since && !until && !last) return yield* games;
  const dated = inPeriod(games, season.calendar, choice);
  for (const { game } of last ? lastOfEach(dated, last, season.roster) : dated) yield game;
}

/** @throws {UnknownDay} */
export function overTime(games: Iterable<ScoredRow>, calendar: Calendar): Dated[] {
  return [...inPeriod(games, calendar, {})].sort(byDayThenRow);
}

function* gamesBy(name: string | undefined, { games, roster }: Season): Generator<SavedGame> {
  const key = name === undefined ? undefined : nameKey(name);
  for (const game of games) {
    const bowler = roster.meet(game.name);
    if (key === undefined || bowler === roster.withKey(key)) yield game;
  }
}

function* inPeriod<Game extends ScoredRow>(
  games: Iterable<Game>,
  calendar: Calendar,
  { since, until }: Choice,
): Generator<Dated<Game>> {
  for (const game of games) {
    const day = calendar.dayOf(game.date);
    if (typeof day !== "string") throw new UnknownDay(game.line, day.cause);
    if (day >= (since ?? day) && day <= (until ?? day)) yield { game, day };
  }
}

function lastOfEach(
  games: Iterable<Dated<SavedGame>>,
  count: number,
  roster: Roster,
): Dated<SavedGame>[] {
  const latest = (some: Dated<SavedGame>[]): Dated<SavedGame>[] =>
    some.sort(byDayThenRow).slice(-count);
  const kept = new Map<string, Dated<SavedGame>[]>();
  for (const dated of games) {
    const bowler = roster.meet(dated.game.name);
    const own = kept.get(bowler) ?? [];
    own.push(dated);
    // Cut back now and then, so that a large file is never held whole.
    kept.set(bowler, own.length > 2 * count ? latest(own) : own);
  }
  return [...kept.values()].flatMap(latest).sort(byRow);
}

function byRow(a: Dated, b: Dated): number {
  return a.game.line - b.game.line;
}

function byDayThenRow(a: Dated, b: Dated): number {
  if (a.day === b.day) return byRow(a, b);
  return a.day < b.day ? -1 : 1;
}
