import { createReadStream } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { Decoder, type Encoding } from "../terminal/encoding.js";
import { isShapedAsTotal, readColumns, type SavedGame } from "./columns.js";
import { cutRows, isFilled, type Row } from "./csv.js";
import { isHeading } from "./headings.js";

/** The text is held whole, and Node's longest string is little over 500 MB. */
const LARGEST_FILE = 400e6;
const MOST_HEADINGS = 10;
/**
 * A line with a game's many cells, or with a name, a date and a score. A binary file has few, and its
 * other lines need no decoding.
 */
const MAY_BE_A_GAME =
  /^[^\t;,\r\n\0]*[\t;,](?:(?:[^\t;,\r\n\0]*[\t;,]){21}.*|[\w ./:-]{6,}[\t;,]\d{1,3}$)/gm;

type JudgedRow = { readonly row: Row } & (
  | { readonly kind: "game"; readonly game: SavedGame }
  | { readonly kind: "bad"; readonly message: string }
  | { readonly kind: "heading" }
);

/** What a file holds, and how it is written. */
export interface Records {
  /** Those of its rows. There are none if all are ASCII. */
  readonly encodings: ReadonlySet<Encoding>;
  readonly size: number;
  readonly lineEnd: string;
  /** The last line has no line end. */
  readonly endsOpen: boolean;
  /** The rows that are not empty. Each is judged only when it is asked for. */
  rows(): Iterable<JudgedRow>;
  /** The date column of every row, with none judged. */
  dates(): Iterable<string>;
}

/** The one reader, for listing, ranking and saving alike. A missing file reads as an empty one. */
export async function readRecords(file: string): Promise<Records> {
  const bytes = await readBytes(file);
  const decoder = new Decoder(bytes);
  const rough = decoder.rough(bytes);
  // Zeros among games are damage, such as a power cut leaves, and spoil only their own row.
  if (rough.includes("\0") && !hasGame(rough, decoder)) {
    throw new Error(
      "it is a binary file. From a spreadsheet, save it as CSV or tab-separated text",
    );
  }
  const text = decoder.rows(rough);
  return {
    encodings: decoder.met,
    size: bytes.length,
    lineEnd: text.match(/\r\n?/)?.[0] ?? "\n",
    endsOpen: /[^\r\n]/.test(text.slice(-1)),
    rows: () => judgeRows(text),
    *dates(): Generator<string> {
      for (const { cells } of cutRows(text)) yield cells[1]?.trim() ?? "";
    },
  };
}

async function readBytes(file: string): Promise<Buffer> {
  const refuseIfLarge = (size: number): void => {
    if (size > LARGEST_FILE) throw new Error("it is over 400 MB. Move some games to another file");
  };
  try {
    const stats = await stat(file);
    refuseIfLarge(stats.size);
    if (stats.isFile()) return await readFile(file);
    // A pipe does not tell its size.
    const bytes = await buffer(createReadStream(file, { end: LARGEST_FILE }));
    refuseIfLarge(bytes.length);
    return bytes;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return Buffer.alloc(0);
    throw error;
  }
}

function hasGame(rough: string, decoder: Decoder): boolean {
  for (const [line] of rough.matchAll(MAY_BE_A_GAME)) {
    for (const { kind } of judgeRows(decoder.rows(line))) if (kind === "game") return true;
  }
  return false;
}

function* judgeRows(text: string): Generator<JudgedRow> {
  let headingsLeft = MOST_HEADINGS;
  for (const row of cutRows(text)) {
    const judged = judge(row);
    if (!judged) continue;
    const isAbove = judged.kind === "bad" && headingsLeft > 0 && standsAbove(row, text);
    headingsLeft = isAbove ? headingsLeft - 1 : 0;
    yield isAbove ? { row, kind: "heading" } : judged;
  }
}

function judge(row: Row): JudgedRow | undefined {
  const { cells } = row;
  if (cells.length === 0) {
    return { row, kind: "bad", message: "The row is too long: the limit is 10,000 characters." };
  }
  if (!cells.some(isFilled)) return undefined;
  const game = readColumns(row);
  return typeof game === "string"
    ? { row, kind: "bad", message: game }
    : { row, kind: "game", game };
}

/** Whether a row at the top is no part of the games. `Lane,,7` is a title, except among totals. */
function standsAbove({ cells }: Row, text: string): boolean {
  if (cells.length === 0 || !isHeading(cells)) return false;
  return !(isShapedAsTotal(cells) && opensWithTotal(text));
}

function opensWithTotal(text: string): boolean {
  for (const row of cutRows(text)) {
    const game = readColumns(row);
    if (typeof game !== "string") return game.marks === "";
  }
  return false;
}
