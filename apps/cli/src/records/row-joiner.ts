import { LONGEST_LINE } from "../terminal/lines.js";
import { WIDE } from "./cells.js";

export interface Row {
  readonly text: string;
  /** The line on which the row begins. */
  readonly line: number;
}

/**
 * Numbers lines, and joins those that a line break inside a quoted cell has parted. A quote that is
 * still open at the end of a whole game is a stray one, and does not swallow the rows below.
 */
export class RowJoiner {
  #held: Row[] = [];
  #line = 0;

  join(lines: readonly string[]): Row[] {
    const rows: Row[] = [];
    for (const text of lines) {
      const row = { text, line: ++this.#line };
      if (this.#held.length === 0 && !text.includes('"')) {
        rows.push(row);
        continue;
      }
      this.#held.push(row);
      const joined = this.#held.map((part) => part.text).join("\n");
      if (!hasOpenQuote(joined))
        rows.push({ text: joined, line: this.rest()[0]?.line ?? row.line });
      else if (text.split(/[\t;,]/).length >= WIDE || joined.length > LONGEST_LINE) {
        rows.push(...this.rest());
      }
    }
    return rows;
  }

  /** The lines that are waiting for a closing quote, each as a row of its own. */
  rest(): Row[] {
    return this.#held.splice(0);
  }
}

function hasOpenQuote(text: string): boolean {
  return /(?:^|[\t;,]) *"/.test(text) && text.split('"').length % 2 === 0;
}
