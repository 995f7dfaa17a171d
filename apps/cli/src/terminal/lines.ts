import iconv from "iconv-lite";
import { encodingOf } from "./encoding.js";

/** A longer line is never held whole: all that is kept of it is enough to show that it is longer. */
export const LONGEST_LINE = 10_000;

/** Files that were joined end to end have byte-order marks further in, too. */
export function splitLines(text: string): string[] {
  return text.replaceAll("\ufeff", "").split(/\r\n?|\n/);
}

/** A stream's lines, in batches as they arrive. node:readline would hold a line of any length. */
export async function* streamLines(stream: AsyncIterable<Buffer>): AsyncGenerator<string[]> {
  let decoder: ReturnType<typeof iconv.getDecoder> | undefined;
  let open = "";
  let afterCr = false;
  for await (const chunk of stream) {
    decoder ??= iconv.getDecoder(encodingOf(chunk));
    const text = decoder.write(chunk);
    const lines = splitLines(open + (afterCr ? text.replace(/^\n/, "") : text));
    afterCr = text.endsWith("\r");
    open = (lines.pop() ?? "").slice(0, LONGEST_LINE + 1);
    yield lines;
  }
  if (open !== "") yield [open];
}
