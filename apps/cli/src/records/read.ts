import { createReadStream } from "node:fs";
import { LineReader, LONGEST_LINE } from "../terminal/lines.js";
import { CellSplitter } from "./cells.js";
import { fileFailure, isMissing, NOT_TEXT } from "./file.js";
import { isHeading, readRow, type SavedGame } from "./row.js";
import { type Row, RowJoiner } from "./row-joiner.js";

/** Past this many rows without a game, a file is not just slow to start. */
export const MOST_HEADINGS = 10;

export interface Skipped {
  readonly line: number;
  readonly message: string;
}

/** Streams a file's games in batches, with the rows that were left out. A missing file has none. */
export async function* readGames(file: string) {
  const reader = new LineReader();
  const joiner = new RowJoiner();
  const splitter = new CellSplitter();
  let headingsLeft = MOST_HEADINGS;
  let anyGames = false;

  function sort(rows: Row[]) {
    const games: SavedGame[] = [];
    const skipped: Skipped[] = [];
    for (const { text, line } of rows) {
      if (text.length > LONGEST_LINE) {
        skipped.push({ line, message: "The row is too long: the limit is 10,000 characters." });
        continue;
      }
      const cells = splitter.split(text);
      const game = readRow(cells);
      if (typeof game !== "string") games.push(game);
      else if (cells.every((cell) => cell.trim() === "")) continue;
      else if (headingsLeft-- > 0 && isHeading(cells)) continue;
      else skipped.push({ line, message: game });
      headingsLeft = 0;
    }
    anyGames ||= games.length > 0;
    // Zeros after some games are damage, such as a power cut leaves, and spoil only their own row.
    if (reader.hasZeros && !anyGames) throw new Error(NOT_TEXT);
    return { games, skipped };
  }

  try {
    for await (const lines of reader.read(createReadStream(file))) yield sort(joiner.join(lines));
    yield sort(joiner.rest());
  } catch (error) {
    if (!isMissing(error)) throw fileFailure("read", file, error);
  }
}
