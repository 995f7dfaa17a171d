import type { Fault, Span } from "./problem.js";
import type { Call } from "./referee.js";

/** One ball in the input, or something unreadable where a ball should be. */
export type Token = Span &
  ({ readonly call: Call; readonly split?: boolean } | { unreadable(frame: number): Fault });

/** What stands between two separators. */
export interface Cell extends Span {
  readonly text: string;
}

/** Cuts a line at whitespace, pipes and commas. Two pipes or commas in a row leave an empty cell. */
export function cutCells(line: string): Cell[] {
  const cells: Cell[] = [];
  for (const { 0: text, index: start } of line.matchAll(/[^\s|,]+/g)) {
    const previous = cells.at(-1);
    if (previous && /[|,]\s*[|,]/.test(line.slice(previous.end, start))) {
      cells.push({ text: "", start: previous.end, end: start });
    }
    cells.push({ text, start, end: start + text.length });
  }
  return cells;
}
