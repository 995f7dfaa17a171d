import stringWidth from "string-width";
import { printable } from "./output.js";

export interface Column<Row> {
  readonly title: string;
  readonly value: (row: Row) => string | number;
  readonly right?: boolean;
}

/** Lays out rows under titles. It takes them in batches, and a column only ever widens. */
export function createTable<Row>(columns: readonly Column<Row>[]): (rows: Row[]) => string {
  const widths = columns.map(() => 0);
  let titles = [columns.map(({ title }) => title)];

  return (rows) => {
    if (rows.length === 0) return "";
    const texts = rows.map((row) => columns.map(({ value }) => printable(String(value(row)))));
    const lines = [...titles, ...texts].map((line) =>
      line.map((text, index) => {
        const width = stringWidth(text);
        widths[index] = Math.max(widths[index] ?? 0, width);
        return { text, width };
      }),
    );
    titles = [];
    const pad = ({ text, width }: { text: string; width: number }, index: number) => {
      const space = " ".repeat((widths[index] ?? 0) - width);
      return columns[index]?.right ? space + text : text + space;
    };
    return lines.map((line) => `${line.map(pad).join("  ").trimEnd()}\n`).join("");
  };
}
