import Papa from "papaparse";
import { LONGEST_LINE } from "../terminal/lines.js";

const SEPARATORS = ["\t", ";", ","];
/** A row with this many cells cannot have been cut at the wrong separator. */
export const WIDE = 20;
/** The most lines that the line breaks in a row's quoted cells may spread it over. */
const TALLEST_ROW = 100;

export interface Row {
  /** The line on which the row begins, counted from 1. */
  readonly line: number;
  /** How many lines it takes. */
  readonly height: number;
  readonly separator: string;
  /** None, if the line is too long to be cut. */
  readonly cells: readonly string[];
}

/** Cuts each row at the separator that fits it, since a file can hold more than one. */
export function* cutRows(lines: readonly string[]): Generator<Row> {
  let usual = "\t";
  for (let index = 0; index < lines.length; ) {
    let row = cutRow(lines, index, usual);
    for (const separator of SEPARATORS) {
      if (row.cells.length >= WIDE) break;
      const other = cutRow(lines, index, separator);
      if (other.cells.length > row.cells.length) row = other;
    }
    if (row.cells.length >= WIDE) usual = row.separator;
    index += row.height;
    yield row;
  }
}

/** With tabs nothing needs quotes, and awk reads a name best without them. */
export function joinCells(cells: string[], separator: string): string {
  return separator === "\t" ? cells.join("\t") : Papa.unparse([cells], { delimiter: separator });
}

function cutRow(lines: readonly string[], index: number, separator: string): Row {
  const text = lines[index] ?? "";
  const row = (cells: string[], height = 1): Row => ({ line: index + 1, height, separator, cells });
  if (text.length > LONGEST_LINE) return row([]);
  if (!text.includes('"')) return row(text.split(separator));

  const alone = firstRow(text, separator);
  if (alone.wellQuoted) return row(alone.cells);
  const below = lines.slice(index, index + TALLEST_ROW).join("\n");
  const { cells, wellQuoted } = firstRow(below.slice(0, LONGEST_LINE), separator);
  // A quote that would take in a whole game is a stray one, and spoils only its own line.
  const isStray = !wellQuoted || cells.some((cell) => cell.split(/[\t;,]/).length >= WIDE);
  return isStray ? row(alone.cells) : row(cells, cells.join().split("\n").length);
}

function firstRow(text: string, delimiter: string): { cells: string[]; wellQuoted: boolean } {
  const parse = (csv: string): ReturnType<typeof firstRow> => {
    const { data, errors } = Papa.parse<string[]>(`${csv}\n`, {
      delimiter,
      newline: "\n",
      preview: 1,
    });
    return { cells: data[0] ?? [], wellQuoted: errors.length === 0 };
  };
  const row = parse(text);
  // Papa Parse sees a quote only as a cell's first character, so padding before one has to go.
  if (!row.cells.some((cell) => /^ +"/.test(cell))) return row;
  return parse(text.replace(new RegExp(`(?<=^|${delimiter}) +(?=")`, "g"), ""));
}
