import { bowlerPage } from "../league/bowler-page.js";
import { leagueTable } from "../league/league-table.js";
import {
  type Choice,
  type Dated,
  overTime,
  type ScoredRow,
  type Season,
  UnknownDay,
} from "../league/season.js";
import { type Rules, standingsOf } from "../league/standings.js";
import type { Calendar } from "../records/calendar.js";
import type { SavedGame } from "../records/columns.js";
import { chooseFile, type FileOption } from "../records/file.js";
import { outputWidth, print, toJson, warn, writePieces } from "../terminal/output.js";
import { describeUnknownDay, savedGames } from "./saved-games.js";

const WIDEST = 80;

type Options = FileOption & Choice & Rules & { readonly json?: boolean };

export async function stats(options: Options): Promise<void> {
  const { season, skipped } = await savedGames(options);
  const room = process.stdout.isTTY ? outputWidth() : WIDEST;
  if (options.json) return print(toJson({ ...standingsOf(season, options), skipped }));
  if (options.name !== undefined) return printPage(season, options, Math.min(room, WIDEST));
  const standings = standingsOf(season, options);
  if (standings.bowlers.length > 0) await writePieces(leagueTable(standings, options, room));
}

async function printPage(season: Season, options: Options, room: number): Promise<void> {
  // Only the scores are kept for the sparkline, since whole games would fill the memory.
  const scores: ScoredRow[] = [];
  function* games(): Generator<SavedGame> {
    for (const game of season.games) {
      scores.push({ line: game.line, date: game.date, score: game.score });
      yield game;
    }
  }
  const [figures] = standingsOf({ ...season, games: games() }, options).bowlers;
  if (!figures) return;
  await print(bowlerPage(figures, overTimeIfKnown(scores, season.calendar, options), room));
}

/** No flag asked for the sparkline, so a date that is not known costs only that. */
function overTimeIfKnown(scores: ScoredRow[], calendar: Calendar, options: Options): Dated[] {
  try {
    return overTime(scores, calendar);
  } catch (error) {
    if (!(error instanceof UnknownDay)) throw error;
    warn(`The scores are not drawn over time. ${describeUnknownDay(error, chooseFile(options))}`);
    return [];
  }
}
