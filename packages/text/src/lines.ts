/** Cuts text into lines as it arrives. node:readline would hold a line of any length. */
export class LineSplitter {
  /** What has come since the last line end. */
  open = "";
  #afterCr = false;

  /** While a line is open, only so much of its start is kept, and so much of its end. */
  constructor(private readonly kept = Number.POSITIVE_INFINITY) {}

  /** The lines that this text finishes, without their LF, CRLF or CR. */
  add(text: string): string[] {
    const fresh = this.#afterCr ? text.replace(/^\n/, "") : text;
    const lines = (this.open + fresh).split(/\r\n?|\n/);
    const open = lines.pop() as string;
    const isLong = open.length > 2 * this.kept;
    this.open = isLong ? open.slice(0, this.kept) + open.slice(-this.kept) : open;
    this.#afterCr = text.endsWith("\r");
    return lines;
  }
}
