import { findMark, type Mark, unknownMark } from "../game/mark.js";
import type { Fault, Span } from "../problem.js";

/** One ball in the input, or something unreadable where a ball should be. */
export interface Token extends Span {
  readonly mark: Mark | Fault;
}

/** What stands between two separators of a line, or an item of a list. */
export interface Cell extends Span {
  readonly text: string;
  readonly tokens: readonly Token[];
}

/**
 * Cuts a line into cells of marks, at whitespace, pipes and commas. Two pipes or commas in a row
 * leave an empty cell.
 */
export function cutCells(line: string): Cell[] {
  const cells: Cell[] = [];
  let tokens: Token[] = [];
  let lastEnd = 0;
  for (let at = 0; at <= line.length; ) {
    const token = tokenAt(line, at);
    if (token) tokens.push(token);
    else if (tokens[0]) {
      const { start } = tokens[0];
      if (lastEnd > 0 && start > lastEnd + 1 && /[|,]\s*[|,]/.test(line.slice(lastEnd, start))) {
        cells.push({ start: lastEnd, end: start, text: "", tokens: [] });
      }
      cells.push({ start, end: at, text: line.slice(start, at), tokens });
      tokens = [];
      lastEnd = at;
    }
    at = token ? token.end : at + 1;
  }
  return cells;
}

/** The token that starts here, unless a separator or the end of the line does. */
function tokenAt(line: string, start: number): Token | undefined {
  const char = line.charAt(start);
  if (char === " ") return undefined;
  const mark = findMark(char);
  if (mark) return { start, end: start + 1, mark };
  const text = /^(?:[Ss][1-9]|\([1-9]\)|[^\s|,])/u.exec(line.slice(start, start + 3))?.[0];
  if (!text) return undefined;
  return { start, end: start + text.length, mark: findMark(text) ?? unknownMark(text) };
}
