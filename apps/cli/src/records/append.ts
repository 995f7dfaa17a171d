import { existsSync, statSync } from "node:fs";
import { type FileHandle, mkdtemp, open, rmdir, truncate } from "node:fs/promises";
import { dirname, join } from "node:path";
import iconv from "iconv-lite";
import { decode, type Encoding } from "../terminal/encoding.js";
import { isReadableDate } from "./calendar.js";
import { type FinishedGame, isShapedAsGame, writeColumns } from "./columns.js";
import { joinCells, type Row, WIDE } from "./csv.js";
import { causeOf, fileFailure } from "./file.js";
import { isBlankSheet, namesColumns } from "./headings.js";
import { type Records, readRecords } from "./read.js";

const OTHER_TEXT = "it holds other text, and no games";

/** Fails now if these bowlers' games could not be saved later. It leaves no trace. */
export async function checkSavable(file: string, names: string[]): Promise<void> {
  try {
    await bytesToAppend(file, [names]);
    if (existsSync(file)) await (await open(file, "a")).close();
    // Making and removing the file itself could remove a game that someone saved in between.
    else await rmdir(await mkdtemp(join(dirname(file), ".tenpin-")));
  } catch (error) {
    throw fileFailure("save to", file, error);
  }
}

/** Adds all of the games or none, in one write, so that rows saved at the same moment never mix. */
export async function appendGames(file: string, games: readonly FinishedGame[]): Promise<void> {
  try {
    const bytes = await bytesToAppend(file, games.map(writeColumns));
    const handle = await open(file, "a");
    // Whether the games are saved is settled before the file is closed.
    await writeWhole(file, handle, bytes).finally(() => handle.close().catch(() => {}));
  } catch (error) {
    throw fileFailure("save to", file, error);
  }
}

async function writeWhole(file: string, handle: FileHandle, bytes: Buffer): Promise<void> {
  const { size } = await handle.stat();
  const { bytesWritten } = await handle.write(bytes);
  try {
    if (bytesWritten < bytes.length) throw new Error("there is no room left for it");
    await handle.sync();
  } catch (error) {
    // What was written must go, or the next try would count it twice. Others' rows must stay.
    // The file is cut by its path, since Windows will not cut it through a handle that appends.
    const takenBack =
      (await handle.stat()).size === size + bytesWritten &&
      (await truncate(file, size).then(
        () => true,
        () => false,
      ));
    if (takenBack) throw error;
    throw new Error(`${causeOf(error)}. Delete what this save left near the end of the file`);
  }
}

/** The rows, written as the file is. */
async function bytesToAppend(file: string, rows: string[][]): Promise<Buffer> {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) {
    throw new Error(stats.isDirectory() ? "it is a folder" : "it is not an ordinary file");
  }
  const records = await readRecords(file);
  const { size, lineEnd, endsOpen } = records;
  const encoding = encodingOf(records);
  if (encoding.startsWith("utf-16") && size % 2 === 1) {
    throw new Error("it is UTF-16 text that stops in the middle of a character");
  }
  const separator = separatorOf(records);
  const lines = rows.map((cells) => joinCells(cells, separator) + lineEnd);
  const text = (endsOpen ? lineEnd : "") + lines.join("");
  const bytes = iconv.encode(text, encoding);
  if (iconv.decode(bytes, encoding) !== text) {
    throw new Error("it is in Windows-1252, which cannot hold this name. Save it as UTF-8 first");
  }
  // A few names in Windows-1252, such as RENÉ’s, would be read back as UTF-8.
  return encoding === "windows-1252" && decode(bytes) !== text ? Buffer.from(text) : bytes;
}

/** Windows-1252 is kept to only where no row is UTF-8. A bad row may only be cut inside a letter. */
function encodingOf({ encodings, rows }: Records): Encoding {
  if (encodings.has("utf-8") || encodings.size === 0) return "utf-8";
  if (!encodings.has("windows-1252")) return encodings.has("utf-16be") ? "utf-16be" : "utf-16le";
  for (const { kind, row } of rows()) {
    if (kind !== "bad" && /\P{ASCII}/u.test(row.cells.join())) return "windows-1252";
  }
  return "utf-8";
}

/** The separator of the first game, or else of the headings. A file of other things has none. */
function separatorOf(records: Records): string {
  const headings: Row[] = [];
  let doubt: string | undefined;
  for (const judged of records.rows()) {
    const { row } = judged;
    if (judged.kind === "heading") headings.push(row);
    else if (judged.kind === "bad") {
      if (isShapedAsGame(row.cells)) return row.separator;
      doubt ??= OTHER_TEXT;
    } else {
      // Any table may have a word, a code and a small number, as a list of stock does.
      if (row.cells.length >= WIDE || isReadableDate(judged.game.date)) return row.separator;
      doubt = "its second column has no date that can be read, so it may not be a file of games";
    }
  }
  if (!isBlankSheet(headings.map(({ cells }) => cells))) doubt ??= OTHER_TEXT;
  if (doubt) throw new Error(`${doubt}. Choose another file with --file`);
  return headings.findLast(({ cells }) => namesColumns(cells))?.separator ?? "\t";
}
