// Scans the text near the cursor once, and tries its readings in order:
//
// 1. Structure gives the bounds where it can: a list, a table's row, a string. See structure/.
// 2. In prose, a whole legal game wins. See prose/whole.ts.
// 3. Failing that, nothing is left out that could be a ball. See prose/rest.ts.
//
// The first reading that evidence/rules.ts takes for bowling is shown.
import { isGame } from "./evidence/rules.js";
import { hasDashComments, isRecords, type TextFile } from "./file.js";
import { isInline, type Lines, linesAt } from "./lines.js";
import { type Node, nest, type Place, placesAt } from "./nest.js";
import { readProse } from "./prose/prose.js";
import { covers, type Found, type Reading } from "./reading.js";
import { hasMarks, scan, type Token } from "./scan.js";
import { boxesAt } from "./structure/boxes.js";
import { borderOf, columnsOf, withBorders } from "./structure/columns.js";
import { readList } from "./structure/list.js";
import { readRecord, withoutNameAndDate } from "./structure/record.js";
import { readRow } from "./structure/row.js";
import { readSeries } from "./structure/series.js";

/** How far to read on each side of the cursor, however large the file is. */
export const REACH = 2000;
/** How near the cursor a mark must be. */
const NEAR = 10;
/** How many of the groups around the cursor are tried as lists. */
const DEEPEST = 4;

interface Scanned {
  readonly file: TextFile;
  readonly source: string;
  readonly nodes: readonly Node[];
}

/** The game at an offset in a file, if there is one. */
export function locate(file: TextFile, offset: number): Found | undefined {
  const before = file.slice(Math.max(0, offset - REACH), offset);
  const after = file.slice(offset, offset + REACH);
  if (!hasMarks(before.slice(-NEAR) + after.slice(0, NEAR))) return undefined;

  const source = before + after;
  const tokens = scan(source);
  const scanned = { file, source, nodes: nest(tokens, hasDashComments(file)) };
  const cursor = before.length;
  const found = findInLists(scanned, cursor) ?? findInLine(scanned, endOfTyping(tokens, cursor));
  const origin = offset - cursor;
  return found && { ...found, start: origin + found.start, end: origin + found.end };
}

/** The outermost list comes first. A comment is no part of the lists around it. */
function findInLists({ file, source, nodes }: Scanned, cursor: number): Reading | undefined {
  const places = placesAt(nodes, cursor);
  const comment = places.findLastIndex(({ group }) => group.kind === "remark");
  for (const place of places.slice(comment + 1).slice(-DEEPEST)) {
    if (place.group.kind !== "list") continue;
    const reading = readSeries(place, source) ?? readList(place, source);
    if (reading && isGame(reading, file)) return reading;
  }
  return undefined;
}

function findInLine(scanned: Scanned, cursor: number): Reading | undefined {
  const reading = readLine(scanned, cursor);
  return reading && covers(reading, cursor) && isGame(reading, scanned.file) ? reading : undefined;
}

/** A line is a table's row if it has borders and stands in no brackets. Else it is prose. */
function readLine(scanned: Scanned, cursor: number): Reading | undefined {
  const { file, source, nodes } = scanned;
  const places = placesAt(nodes, cursor).filter(
    ({ group }) => group.kind === "remark" || (group.start < cursor && cursor < group.end),
  );
  const lines = linesAt(nodes, cursor, source);
  const isInCode = places.some(({ group }) => group.kind === "list");
  const border = isInCode ? undefined : borderOf(lines.line, file);
  if (!border) return readInnermost(lines, places, source, cursor);

  const all = columnsOf(lines.line, border);
  const columns = isRecords(file) ? withoutNameAndDate(all) : all;
  const boxes = boxesAt(columns, cursor, source);
  const row = readRow(boxes, source, file);
  const record = isRecords(file) && !row?.agrees ? readRecord(columns, source) : undefined;
  if (record || boxes.length > 0) return record ?? row;
  // The column at the cursor may hold a game of its own.
  return readInnermost({ ...lines, line: withBorders(lines.line, border) }, places, source, cursor);
}

/** Reads prose within the nearest quotes or brackets on the line, or else within the line. */
function readInnermost(
  lines: Lines,
  places: readonly Place[],
  source: string,
  cursor: number,
): Reading | undefined {
  const within = places.findLast(({ group }) => isInline(group, source));
  const inner = within ? linesAt(within.group.nodes, cursor, source) : lines;
  const reading = readProse({ ...inner, source, within }, cursor);
  // Numbers in brackets belong to their list, of which a line may be only a part.
  const isOfList = places.at(-1)?.group.kind === "list";
  return isOfList && reading?.values.every((it) => !Number.isNaN(Number(it))) ? undefined : reading;
}

/** Someone who has just typed a separator is still at the game. */
function endOfTyping(tokens: readonly Token[], cursor: number): number {
  const next = tokens.find(({ end }) => end > cursor);
  const isFree =
    !next || next.start > cursor || ["newline", "quote", "separator"].includes(next.kind);
  const typed = tokens.findLast(({ end, kind }) => end <= cursor && kind !== "separator");
  if (!isFree || !typed || typed.kind === "newline") return cursor;
  return cursor - typed.end <= " | ".length ? typed.end : cursor;
}
