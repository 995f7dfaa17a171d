import type { Cell, Token } from "./cells.js";
import { type Fault, fault, quote, type Span } from "./problem.js";
import { isPinCount } from "./referee.js";

export function looksLikePins(cells: readonly Cell[]): boolean {
  return cells.every(({ text }) => /^(?:\d|10|F|)$/i.test(text));
}

/** Reads a cell of a pin list. An empty one is the blank that spreadsheets leave after a strike. */
export function readPins({ text, start, end }: Cell): Token[] {
  if (text === "") return [];
  if (/^F$/i.test(text)) return [{ start, end, call: "foul" }];
  return [readCount(/^\d+$/.test(text) ? Number(text) : text, { start, end })];
}

export function readCount(value: unknown, { start, end }: Span): Token {
  // Adding zero turns -0 into 0, which is what a game would hold after a trip through JSON.
  if (isPinCount(value)) return { start, end, call: value + 0 };
  return { start, end, unreadable: (frame) => invalidPins(frame, value) };
}

function invalidPins(frame: number, value: unknown): Fault {
  let shown = `a value of type ${value === null ? "null" : typeof value}`;
  if (typeof value === "number") shown = String(value);
  if (typeof value === "string") shown = quote(value);
  const cause = `${shown} is not a pin count. Use a whole number from 0 to 10.`;
  return fault("invalid-pins", frame, cause);
}
