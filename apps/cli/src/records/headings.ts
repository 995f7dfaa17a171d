// The rows above the first game, which people add: a title, and the columns' headings.
import { isFilled, WIDE } from "./csv.js";
import { tidyCell } from "./frames.js";

/** This many marks are not in a title by chance. */
const MANY = 8;

/** Whether a row that is no game was never meant as one. */
export function isHeading(row: readonly string[]): boolean {
  const cells = row.map(tidyCell);
  if (isNumbering(cells.filter((cell) => marksIn(cell).length > 0))) return true;
  const [, date = "", ...rest] = cells;
  if (/\d/.test(date))
    return rest.flatMap(marksIn).length === 0 && cells.flatMap(marksIn).length < MANY;
  // However the balls are headed, no game has words for both its date and its score.
  const isWord = (cell = ""): boolean => cell !== "" && marksIn(cell).length === 0;
  const namesEnds = isWord(date) && isWord(rest.findLast(Boolean));
  return namesEnds || cells.flatMap(marksIn).length < MANY;
}

/** Whether headings with no game below them are a score sheet's, and not just any short text. */
export function isBlankSheet(rows: readonly (readonly string[])[]): boolean {
  const filled = rows.map((row) => row.filter(isFilled));
  if (filled.flat().some((cell) => /[{}<>]|^[["]/.test(cell))) return false;
  const first = filled.findIndex(namesColumns);
  // Headings may take several rows, but only one of those heads the names. Any more are data.
  if (first >= 0) return rows.slice(first).filter(([name]) => name?.trim()).length <= 1;
  return isTitle(filled);
}

/**
 * In a title, a comma is followed by a space. Or it is spread over the cells of one row, and then a
 * year or a lane's number tells it from a table's headings. One of several lines is neither a list,
 * code nor prose.
 */
function isTitle(rows: readonly (readonly string[])[]): boolean {
  if (rows.length === 1 && rows.flat().some((cell) => /\b\d/.test(cell))) return true;
  if (!rows.every(([, ...rest]) => rest.every((cell) => cell.startsWith(" ")))) return false;
  const text = rows.map((cells) => cells.join().trim()).join("\n");
  return rows.length <= 1 || (/^[\p{Lu}\p{Lo}\p{N}\p{So}]/u.test(text) && !/=|\.$/m.test(text));
}

export function namesColumns(row: readonly string[]): boolean {
  const filled = row.filter(isFilled);
  const numbersFrames = isNumbering(filled.flatMap((cell) => cell.match(/\d+/)?.[0] ?? []));
  const endsInScore = /date/i.test(filled[1] ?? "") && /score|total/i.test(filled.at(-1) ?? "");
  return filled.length >= WIDE || numbersFrames || endsInScore;
}

/** The balls and frames in a cell. A number in a label, as in Week 3, is neither. */
function marksIn(cell: string): string[] {
  if (/^[\dXF/-]{12,21}$/i.test(cell)) return [...cell];
  const words = cell.split(/[\s|]+/);
  const marks = words.filter((word) => /^(?!F\d)[\dXF/-]{1,3}$/i.test(word));
  return marks.length === words.length || marks.length >= MANY ? marks : [];
}

/** Headings number the frames or columns upwards, or each frame's balls 1 and 2. No game does. */
function isNumbering(labels: readonly string[]): boolean {
  const numbers = labels.map((label) => Number(label.replace(/\D/g, "")));
  const rises = numbers.every((number, at) => number >= (numbers[at - 1] ?? 0));
  return (rises && new Set(numbers).size >= 10) || /^(?:1,2,){10}3$/.test(numbers.join());
}
