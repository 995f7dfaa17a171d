import type { Cell, Token } from "./cells.js";
import { fault, quote } from "./problem.js";
import type { Call } from "./referee.js";
import type { Clearance } from "./rules.js";

const SYMBOLS: Readonly<Record<string, Call>> = {
  X: "strike",
  x: "strike",
  "/": "spare",
  F: "foul",
  f: "foul",
  "-": 0,
  "–": 0,
  "—": 0,
  "−": 0,
};
const CIRCLED = "①②③④⑤⑥⑦⑧⑨";

/** What a one-character mark says. */
export function readMark(char: string): Call | undefined {
  return /^\d$/.test(char) ? Number(char) : SYMBOLS[char];
}

export function writeMark(pins: number, foul: boolean, cleared: Clearance | undefined): string {
  if (cleared) return cleared === "strike" ? "X" : "/";
  return foul ? "F" : String(pins || "-");
}

/** Reads each mark in a cell. */
export function readMarks(cell: Cell): Token[] {
  const found = cell.text.matchAll(/[Ss]([1-9])|\(([1-9])\)|./gsu);
  return Array.from(found, ({ 0: text, 1: afterS, 2: inBrackets, index }) => {
    const start = cell.start + index;
    const end = start + text.length;
    const splitPins = Number(afterS ?? inBrackets ?? CIRCLED.indexOf(text) + 1);
    const call = splitPins || readMark(text);
    if (call !== undefined) return { start, end, call, split: splitPins > 0 };
    const cause = `${quote(text)} is not a mark. Use X, /, a digit, - for a miss or F for a foul.`;
    return { start, end, unreadable: (frame) => fault("unknown-mark", frame, cause) };
  });
}
