import { clearScreenDown, cursorTo, moveCursor } from "node:readline";
import type { WriteStream } from "node:tty";
import stringWidth from "string-width";

/** A block of lines at the foot of the terminal, drawn again in place. */
export class Screen {
  #shown: string[] = [];

  constructor(private readonly terminal: WriteStream) {}

  get columns(): number {
    return this.terminal.columns || 80;
  }

  draw(lines: string[]): void {
    this.clear();
    // What scrolls off the top could not be erased, so a short window loses the first lines.
    this.#shown = [...lines];
    while (this.#shown.length > 1 && this.#height() > (this.terminal.rows || 24))
      this.#shown.shift();
    this.terminal.write(this.#shown.join("\n"));
  }

  clear(): void {
    if (this.#shown.length === 0) return;
    moveCursor(this.terminal, 0, 1 - this.#height());
    cursorTo(this.terminal, 0);
    clearScreenDown(this.terminal);
    this.#shown = [];
  }

  /** The rows that the block takes at the window's present width. */
  #height(): number {
    const rows = (line: string) => Math.max(1, Math.ceil(stringWidth(line) / this.columns));
    return this.#shown.reduce((sum, line) => sum + rows(line), 0);
  }
}
