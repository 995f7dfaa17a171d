// What `history` and `stats` say on stderr about the file that they read.
import { WRONG_INPUT } from "../failure.js";
import { printable, warn } from "../text/output.js";
import { shellCommand } from "../text/shell.js";
import type { FileOption } from "./file.js";
import type { Skipped } from "./read.js";

export function reportSkipped(file: string, skipped: readonly Skipped[]): void {
  for (const { line, message } of skipped) {
    warn(printable(`Left out line ${line} of ${file}. ${message}`));
    process.exitCode = WRONG_INPUT;
  }
}

export function reportNoGames(file: string, options: FileOption): void {
  // A file whose rows were all left out is not an empty one.
  if (process.exitCode === WRONG_INPUT) return;
  const flag = options.file ? ` ${shellCommand(["--file", options.file])}` : "";
  warn(`There are no games in ${printable(file)} yet. Add one with either of these:`);
  warn(printable(`  tenpin play NAME${flag}`));
  warn(printable(`  tenpin add NAME "X 7/ 9- X -8 8/ -6 X X X81"${flag}`));
}
