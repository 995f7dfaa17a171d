import Papa from "papaparse";
import { LONGEST_LINE } from "../terminal/lines.js";

const SEPARATORS = ["\t", ";", ","];
/** A row with this many cells cannot have been cut at the wrong separator. */
export const WIDE = 20;

export interface Row {
  /** The line on which the row begins, counted from 1. */
  readonly line: number;
  readonly separator: string;
  /** None, if the line is too long to be cut. */
  readonly cells: readonly string[];
}

/** Cuts each row at the separator that fits it, since a file can hold more than one. */
export function* cutRows(text: string): Generator<Row> {
  let usual = "\t";
  let line = 0;
  let nextRow = 1;
  for (const { 1: first = "", index } of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    if (++line < nextRow) continue;
    const onward = text.slice(index, index + LONGEST_LINE);
    let separator = usual;
    let cells = first.length > LONGEST_LINE ? [] : cutRow(first, onward, usual);
    for (const other of SEPARATORS) {
      if (cells.length === 0 || cells.length >= WIDE) break;
      const more = cutRow(first, onward, other);
      if (more.length > cells.length) [cells, separator] = [more, other];
    }
    if (cells.length >= WIDE) usual = separator;
    nextRow = line + (first.includes('"') ? cells.join().split("\n").length : 1);
    yield { line, separator, cells };
  }
}

export function isFilled(cell: string): boolean {
  return cell.trim() !== "";
}

/** With tabs nothing needs quotes, and awk reads a name best without them. */
export function joinCells(cells: string[], separator: string): string {
  return separator === "\t" ? cells.join("\t") : Papa.unparse([cells], { delimiter: separator });
}

/** The cells of a line, which run on into the text below it if a quoted one holds a line break. */
function cutRow(line: string, onward: string, separator: string): string[] {
  if (!line.includes('"')) return line.split(separator);
  const alone = firstRow(line, separator);
  if (alone.wellQuoted) return alone.cells;
  const { cells, wellQuoted } = firstRow(onward.replace(/\r\n?/g, "\n"), separator);
  // A quote that would take in a whole game is a stray one, and spoils only its own line.
  const isStray = !wellQuoted || cells.some((cell) => cell.split(/[\t;,]/).length >= WIDE);
  return isStray ? alone.cells : cells;
}

function firstRow(text: string, delimiter: string): { cells: string[]; wellQuoted: boolean } {
  const parse = (csv: string): ReturnType<typeof firstRow> => {
    const { data, errors } = Papa.parse<string[]>(csv.replace(/" +$/, '"'), {
      delimiter,
      newline: "\n",
      preview: 1,
    });
    return { cells: data[0] ?? [], wellQuoted: errors.length === 0 };
  };
  const row = parse(text);
  // Papa Parse sees a quote only as a cell's first or last character, so padding has to go.
  if (!row.cells.some((cell) => /^ +"/.test(cell))) return row;
  return parse(text.replace(new RegExp(`(?<=^|${delimiter}) +(?=")`, "g"), ""));
}
