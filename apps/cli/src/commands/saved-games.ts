import * as shlex from "shlex";
import type { SavedGame } from "../records/columns.js";
import { type FileOption, fileFailure } from "../records/file.js";
import { readRecords } from "../records/read.js";
import { WRONG_INPUT } from "../terminal/failure.js";
import { printable, warn } from "../terminal/output.js";

export interface Skipped {
  readonly line: number;
  readonly message: string;
}

/**
 * A file's games, to be gone through once. On the way, each bad row is reported and joins
 * `skipped`, and a file with nothing in it gets advice.
 */
export async function savedGames(
  file: string,
  options: FileOption,
): Promise<{ games: Iterable<SavedGame>; skipped: Skipped[] }> {
  const records = await readRecords(file).catch((error) => {
    throw fileFailure("read", file, error);
  });
  const skipped: Skipped[] = [];

  function* games(): Generator<SavedGame> {
    let isEmpty = true;
    for (const judged of records.rows()) {
      if (judged.kind === "heading") continue;
      isEmpty = false;
      if (judged.kind === "game") yield judged.game;
      else skip({ line: judged.row.line, message: judged.message });
    }
    if (isEmpty) adviseFirstGame(file, options);
  }

  function skip(row: Skipped): void {
    skipped.push(row);
    process.exitCode = WRONG_INPUT;
    warn(printable(`Left out line ${row.line} of ${file}. ${row.message}`));
  }

  return { games: games(), skipped };
}

function adviseFirstGame(file: string, options: FileOption): void {
  const flag = options.file ? ` --file ${shlex.quote(options.file)}` : "";
  warn(`There are no games in ${printable(file)} yet. Add one with either of these:`);
  warn(printable(`  tenpin play NAME${flag}`));
  warn(printable(`  tenpin add NAME "X 7/ 9- X -8 8/ -6 X X X81"${flag}`));
}
