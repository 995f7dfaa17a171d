// Plain text, fitted to columns.

const GAP = "  ";

export function aligned(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (cell = ""): number => cell.normalize().length;
  const widths =
    rows[0]?.map((_, column) => Math.max(...rows.map((row) => widthOf(row[column])))) ?? [];
  const pad = (cell: string, column: number): string =>
    cell + " ".repeat((widths[column] ?? 0) - widthOf(cell));
  return rows.map((row) => row.map(pad).join(GAP).trimEnd());
}

/** It is the end of a path that tells it from the others. */
export function shortened(path: string, width: number): string {
  const letters = [...path];
  return letters.length <= width ? path : `…${letters.slice(1 - width).join("")}`;
}

/** Breaks at spaces, and within a word only if that is longer than a line. */
export function wrapped(text: string, width: number): string[] {
  const line = new RegExp(`.{1,${width}}(?= |$)|.{1,${width}}`, "gu");
  return (text.match(line) ?? []).map((part, at) => (at > 0 ? part.trimStart() : part).trimEnd());
}
