import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { printable } from "./printable.js";

const GAP = "  ";

export interface Column<Row> {
  readonly title: string;
  readonly value: (row: Row) => string | number;
  readonly right?: boolean;
  /** In a narrow window, this column drops to a line of its own below the others, or goes. */
  readonly narrow?: "drops" | "goes";
}

type Measured<Row> = Column<Row> & { width: number };

/**
 * The lines of a table, each with its line end. Where the window is too narrow even without the
 * columns that drop or go, the first column wraps.
 */
export function* tableLines<Row>(
  columns: readonly Column<Row>[],
  rows: readonly Row[],
  room: number,
): Generator<string> {
  const textOf = ({ value }: Column<Row>, row: Row): string => printable(String(value(row)));
  const all = columns.map((column): Measured<Row> => {
    const widen = (width: number, row: Row): number =>
      Math.max(width, stringWidth(textOf(column, row)));
    return { ...column, width: rows.reduce(widen, column.title.length) };
  });
  const below = widthOf(all) > room ? all.filter(({ narrow }) => narrow === "drops") : [];
  const beside = worthKeeping(
    all.filter((column) => !below.includes(column)),
    room,
  );
  const [first] = beside;
  if (!first) return;
  first.width = Math.max(first.width - Math.max(widthOf(beside) - room, 0), first.title.length);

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

function widthOf<Row>(columns: readonly Measured<Row>[]): number {
  return columns.reduce((sum, { width }) => sum + GAP.length + width, -GAP.length);
}

/** Columns go from the right, until the first has all that it needs or a fifth of the room. */
function worthKeeping<Row>(columns: Measured<Row>[], room: number): Measured<Row>[] {
  const first = columns[0]?.width ?? 0;
  const last = columns.findLastIndex(({ narrow }) => narrow === "goes");
  const fits = widthOf(columns) - first + Math.min(first, room / 5) <= room;
  return fits || last < 0 ? columns : worthKeeping(columns.toSpliced(last, 1), room);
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
