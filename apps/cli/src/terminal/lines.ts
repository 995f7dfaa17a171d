import { Decoder } from "./encodings.js";

/** A longer line is never held whole: all that is kept of it is enough to show that it is longer. */
export const LONGEST_LINE = 10_000;

/** Reads lines in batches, each as soon as it arrives, whatever the encoding and line ends. */
export class LineReader {
  readonly decoder = new Decoder();
  /** The line end that the text uses. */
  lineEnd = "\n";
  /** The text ends in the middle of a line. */
  endsOpen = false;
  /** The text holds zero bytes, as binary files do. */
  hasZeros = false;
  #open = "";
  #afterCr = false;

  async *read(source: AsyncIterable<Buffer>): AsyncGenerator<string[]> {
    for await (const chunk of source) yield this.#split(this.decoder.decode(chunk));
    const lines = this.#split(this.decoder.decode());
    this.endsOpen = this.#open !== "";
    yield this.endsOpen ? [...lines, this.#open] : lines;
  }

  #split(piece: string): string[] {
    if (piece === "") return [];
    const splitCrlf = this.#afterCr && piece.startsWith("\n");
    // Files that were joined end to end have byte-order marks further in, too.
    const text = piece.slice(splitCrlf ? 1 : 0).replaceAll("\ufeff", "");
    this.#afterCr = piece.endsWith("\r");
    this.hasZeros ||= text.includes("\0");
    const hasCr = text.includes("\r");
    if (hasCr || splitCrlf) this.lineEnd = splitCrlf || text.includes("\r\n") ? "\r\n" : "\r";

    const lines = (this.#open + text).split(hasCr ? /\r\n?|\n/ : "\n");
    this.#open = (lines.pop() ?? "").slice(0, LONGEST_LINE + 1);
    return lines;
  }
}
