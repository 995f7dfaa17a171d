// One cell of a row, as people and spreadsheets fill it.

export function isFilled(cell: string): boolean {
  return cell.trim() !== "";
}

/** A cell without its padding, and with a number such as 10.0 or 1E+01 in its usual spelling. */
export function tidyCell(cell: string): string {
  const text = cell.trim();
  const isNumber = /^\d+(?:[.,]\d+)?(?:e[+-]\d+)?$/i.test(text);
  return isNumber ? String(Number(text.replace(",", "."))) : text;
}

export function isBall(text: string): boolean {
  return /^(?:10|[\dXFG/-])$/i.test(text);
}
