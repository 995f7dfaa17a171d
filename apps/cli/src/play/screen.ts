import { clearLine, clearScreenDown, cursorTo, moveCursor } from "node:readline";
import type { WriteStream } from "node:tty";
import stringWidth from "string-width";
import type { Room } from "./sheet.js";

/** A block of lines at the foot of the terminal, drawn again in place. */
export class Screen {
  #shown: string[] = [];

  constructor(private readonly terminal: WriteStream) {}

  get room(): Room {
    return { columns: this.terminal.columns || 80, rows: this.terminal.rows || 24 };
  }

  /** The cursor is left at the end, or before `tail` if the last line ends in that. */
  draw(lines: string[], tail = ""): void {
    this.clear();
    // What scrolls off the top could not be erased, so a short window loses the first lines.
    this.#shown = [...lines];
    while (this.#shown.length > 1 && this.#height() > this.room.rows) this.#shown.shift();
    this.terminal.write(this.#shown.join("\n"));
    moveCursor(this.terminal, -stringWidth(tail), 0);
  }

  clear(): void {
    if (this.#shown.length === 0) return;
    moveCursor(this.terminal, 0, 1 - this.#height());
    // Not from the first column: tmux would copy a block that fills the window into its history.
    cursorTo(this.terminal, 1);
    clearScreenDown(this.terminal);
    clearLine(this.terminal, 0);
    cursorTo(this.terminal, 0);
    this.#shown = [];
  }

  /** The rows that the block takes at the window's present width. */
  #height(): number {
    const rows = (line: string): number =>
      Math.max(1, Math.ceil(stringWidth(line) / this.room.columns));
    return this.#shown.reduce((sum, line) => sum + rows(line), 0);
  }
}
