import type { FileOption } from "../records/file.js";
import { readGames, type Skipped } from "../records/read.js";
import type { SavedGame } from "../records/row.js";
import { WRONG_INPUT } from "../terminal/failure.js";
import { printable, warn } from "../terminal/output.js";
import { shellCommand } from "../terminal/shell.js";

/**
 * Hands each batch of a file's games to `take`, and says on stderr what was left out, or that the
 * file is empty. The rows left out are kept only for JSON, which lists them last.
 */
export async function readAndReport(
  file: string,
  options: FileOption & { json?: boolean },
  take: (games: SavedGame[]) => void | Promise<void>,
) {
  const skipped: Skipped[] = [];
  let anyGames = false;
  let anySkipped = false;
  for await (const batch of readGames(file)) {
    await take(batch.games);
    for (const { line, message } of batch.skipped) {
      warn(printable(`Left out line ${line} of ${file}. ${message}`));
      process.exitCode = WRONG_INPUT;
    }
    anyGames ||= batch.games.length > 0;
    anySkipped ||= batch.skipped.length > 0;
    if (options.json) skipped.push(...batch.skipped);
  }
  if (!anyGames && !anySkipped) reportEmpty(file, options);
  return { anyGames, skipped };
}

function reportEmpty(file: string, options: FileOption): void {
  const flag = options.file ? ` ${shellCommand(["--file", options.file])}` : "";
  warn(`There are no games in ${printable(file)} yet. Add one with either of these:`);
  warn(printable(`  tenpin play NAME${flag}`));
  warn(printable(`  tenpin add NAME "X 7/ 9- X -8 8/ -6 X X X81"${flag}`));
}
