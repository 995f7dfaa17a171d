import * as shlex from "shlex";
import { printable } from "tenpin-text/printable";
import { Roster } from "../league/roster.js";
import { type Choice, chosenGames, type Season, UnknownDay } from "../league/season.js";
import { Calendar } from "../records/calendar.js";
import type { SavedGame } from "../records/columns.js";
import { chooseFile, type FileOption, fileFailure } from "../records/file.js";
import { nameKey } from "../records/names.js";
import { type Records, readRecords } from "../records/read.js";
import { Failure, WRONG_INPUT } from "../terminal/failure.js";
import { warn } from "../terminal/output.js";

export interface Skipped {
  readonly line: number;
  readonly message: string;
}

/**
 * The chosen games of a file. As they are gone through, each bad row is reported and joins
 * `skipped`, and if there is no game to show, the user is told why.
 */
export async function savedGames(
  options: FileOption & Choice,
): Promise<{ season: Season; skipped: Skipped[] }> {
  const { name, since, until } = options;
  if (since && until && since > until) {
    throw new Failure(`--since ${since} is after --until ${until}, so no day is in the period.`);
  }
  const file = chooseFile(options);
  const records = await readRecords(file).catch((error) => {
    throw fileFailure("read", file, error);
  });
  const skipped: Skipped[] = [];
  const roster = new Roster();
  const calendar = new Calendar(records.dates);

  function* games(): Generator<SavedGame> {
    const all = { games: goodRows(records, file, skipped), roster, calendar };
    let isAny = false;
    try {
      for (const game of chosenGames(all, options)) {
        isAny = true;
        yield game;
      }
    } catch (error) {
      if (!(error instanceof UnknownDay)) throw error;
      throw new Failure(`Cannot choose games by their dates. ${describeUnknownDay(error, file)}`);
    }
    if (!isAny) explainNone();
  }

  function explainNone(): void {
    const by = name === undefined ? "" : ` by ${name}`;
    if (roster.isEmpty) {
      if (skipped.length === 0) adviseFirstGame(records, file, options);
    } else if (name !== undefined && !roster.withKey(nameKey(name))) {
      warn(printable(`${file} has no games${by}. tenpin stats lists its bowlers.`));
    } else {
      warn(printable(`${file} has no games${by} in that period.`));
    }
  }

  return { season: { games: games(), roster, calendar }, skipped };
}

export function describeUnknownDay({ line, message }: UnknownDay, file: string): string {
  return printable(`Line ${line} of ${file}: ${message} Write it as YYYY-MM-DD.`);
}

function* goodRows(records: Records, file: string, skipped: Skipped[]): Generator<SavedGame> {
  for (const judged of records.rows()) {
    if (judged.kind === "game") yield judged.game;
    if (judged.kind !== "bad") continue;
    const { row, message } = judged;
    skipped.push({ line: row.line, message });
    process.exitCode = WRONG_INPUT;
    warn(printable(`Left out line ${row.line} of ${file}. ${message}`));
  }
}

function adviseFirstGame(records: Records, file: string, options: FileOption): void {
  const flag = options.file ? ` --file ${shlex.quote(options.file)}` : "";
  if ([...records.rows()].length > 1) {
    warn("Every row was taken for a heading. A game has a name, a date and then its numbers.");
  }
  warn(`There are no games in ${printable(file)} yet. Add one with either of these:`);
  warn(printable(`  tenpin play NAME${flag}`));
  warn(printable(`  tenpin add NAME "X 7/ 9- X -8 8/ -6 X X X81"${flag}`));
}
