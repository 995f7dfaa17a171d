import Papa from "papaparse";

const SEPARATORS = ["\t", ";", ","];
/** A row with this many cells cannot have been cut at the wrong separator. */
export const WIDE = 20;

/**
 * Cuts rows into cells, each at the separator that fits it, since a file can hold more than one.
 */
export class CellSplitter {
  /** The separator of the latest wide row. */
  separator = "\t";
  readonly #parsers = new Map(
    SEPARATORS.map((delimiter) => [delimiter, new Papa.Parser({ delimiter, newline: "\n" })]),
  );

  split(line: string): string[] {
    let best = this.#splitAt(this.separator, line);
    for (const separator of best.length < WIDE ? SEPARATORS : []) {
      const cells = this.#splitAt(separator, line);
      if (cells.length > best.length) best = cells;
      if (cells.length < WIDE) continue;
      this.separator = separator;
      break;
    }
    return best;
  }

  #splitAt(separator: string, line: string): string[] {
    const parse = (text: string): string[] =>
      this.#parsers.get(separator)?.parse(text, 0, false).data[0] ?? [];
    if (!line.includes('"')) return parse(line);
    // Papa Parse sees a quote only as a cell's first character, so padding before one has to go.
    const cells = parse(line.replace(/(?<=") +$/, ""));
    if (!cells.some((cell) => /^ +"/.test(cell))) return cells;
    return parse(line.replace(new RegExp(`(?<=^|${separator}) +(?=")|(?<=") +$`, "g"), ""));
  }
}

/** With tabs nothing needs quotes, and awk reads a name best without them. */
export function joinCells(cells: string[], separator: string): string {
  return separator === "\t" ? cells.join("\t") : Papa.unparse([cells], { delimiter: separator });
}
