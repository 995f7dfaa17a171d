import { createReadStream } from "node:fs";
import { mkdtemp, open, rmdir, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Game } from "@tenpin/core";
import { encode } from "../terminal/encodings.js";
import { LineReader, LONGEST_LINE } from "../terminal/lines.js";
import { CellSplitter, joinCells, WIDE } from "./cells.js";
import { fileFailure, isMissing, NOT_TEXT } from "./file.js";
import { MOST_HEADINGS } from "./read.js";
import { writeRow } from "./row.js";

/** Fails now if this bowler's game could not be saved later. It leaves no trace. */
export async function checkSavable(file: string, name: string): Promise<void> {
  try {
    const { exists, toBytes } = await inspect(file);
    toBytes([name]);
    if (exists) await (await open(file, "a")).close();
    // Making and removing the file itself could remove a game that someone saved in between.
    else await rmdir(await mkdtemp(join(dirname(file), ".tenpin-")));
  } catch (error) {
    throw fileFailure("save to", file, error);
  }
}

/** Adds a row in one appending write, so that rows saved at the same moment never mix. */
export async function appendGame(file: string, name: string, date: string, game: Game) {
  try {
    const bytes = (await inspect(file)).toBytes(writeRow(name, date, game));
    const handle = await open(file, "a");
    try {
      const { bytesWritten } = await handle.write(bytes);
      if (bytesWritten < bytes.length) throw new Error("there was room for only part of the row");
      await handle.sync();
    } finally {
      await handle.close();
    }
  } catch (error) {
    throw fileFailure("save to", file, error);
  }
}

/** Finds out how the file is written, and gives a way to write one more row like that. */
async function inspect(file: string) {
  const stats = await stat(file).catch((error) => {
    if (!isMissing(error)) throw error;
  });
  if (stats && !stats.isFile()) {
    throw new Error(stats.isDirectory() ? "it is a folder" : "it is not an ordinary file");
  }

  const reader = new LineReader();
  const splitter = new CellSplitter();
  let narrowRows = 0;
  let hasWideRow = false;
  // To the end, since the one accent that shows the encoding may be in the last row.
  for await (const rows of stats ? reader.read(createReadStream(file)) : []) {
    for (const row of rows) {
      if (hasWideRow) break;
      if (row.length <= LONGEST_LINE && splitter.split(row).length >= WIDE) hasWideRow = true;
      else if (row.trim() !== "") narrowRows++;
    }
    if (reader.hasZeros && !hasWideRow) throw new Error(NOT_TEXT);
  }
  const { encoding } = reader.decoder;
  if (!hasWideRow && narrowRows > MOST_HEADINGS)
    throw new Error("it holds other text, and no games");
  if (encoding.startsWith("utf-16") && stats && stats.size % 2 === 1) {
    throw new Error("it is UTF-16 text that stops in the middle of a character");
  }

  const toBytes = (cells: string[]) => {
    const { endsOpen, lineEnd } = reader;
    const row: string = (endsOpen ? lineEnd : "") + joinCells(cells, splitter.separator) + lineEnd;
    const bytes = encode(row, encoding);
    if (bytes) return bytes;
    throw new Error("it is in Windows-1252, which cannot hold this name. Save it as UTF-8 first");
  };
  return { exists: stats !== undefined, toBytes };
}
