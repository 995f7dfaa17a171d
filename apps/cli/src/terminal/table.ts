import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { printable } from "./output.js";

const GAP = "  ";

export interface Column<Row> {
  readonly title: string;
  readonly value: (row: Row) => string | number;
  readonly right?: boolean;
  /** In a narrow window, this column goes on a line of its own below the others. */
  readonly drops?: boolean;
}

/**
 * The lines of a table, each with its line end. Where the window is too narrow even without the
 * columns that drop, the first column wraps.
 */
export function* tableLines<Row>(
  columns: readonly Column<Row>[],
  rows: readonly Row[],
  room: number,
): Generator<string> {
  const textOf = ({ value }: Column<Row>, row: Row): string => printable(String(value(row)));
  const all = columns.map((column) => {
    const widen = (width: number, row: Row): number =>
      Math.max(width, stringWidth(textOf(column, row)));
    return { ...column, width: rows.reduce(widen, column.title.length) };
  });
  const excess = (some: typeof all): number =>
    some.reduce((sum, { width }) => sum + GAP.length + width, -GAP.length) - room;
  const beside = excess(all) > 0 ? all.filter(({ drops }) => !drops) : all;
  const below = all.filter((column) => !beside.includes(column));
  const [first] = beside;
  if (!first) return;
  first.width = Math.max(first.width - Math.max(excess(beside), 0), first.title.length);

  const layOut = (text: (column: Column<Row>) => string): string => {
    const [head = "", ...overflow] = wrap(text(first), first.width);
    const cells = beside.map((column) =>
      pad(column === first ? head : text(column), column.width, column.right),
    );
    const dropped = below.flatMap((column) => wrap(text(column), room - GAP.length));
    const lines = [cells.join(GAP), ...overflow, ...dropped.map((line) => GAP + line)];
    return lines.map((line) => `${line.trimEnd()}\n`).join("");
  };
  yield layOut(({ title }) => title);
  for (const row of rows) yield layOut((column) => textOf(column, row));
}

/** Fills text out to a width on the screen, where some characters take two columns. */
export function pad(text: string, width: number, right = false): string {
  const space = " ".repeat(Math.max(width - stringWidth(text), 0));
  return right ? space + text : text + space;
}

export function wrap(text: string, width: number): string[] {
  if (stringWidth(text) <= width) return [text];
  return wrapAnsi(text, Math.max(width, 1), { hard: true }).split("\n");
}
