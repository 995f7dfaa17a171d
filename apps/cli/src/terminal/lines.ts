import iconv from "iconv-lite";
import { encodingOf, withoutBoms } from "./encoding.js";

/** A longer line is never held whole: all that is kept of it is enough to show that it is longer. */
export const LONGEST_LINE = 10_000;

/** A stream's lines, in batches as they arrive. node:readline would hold a line of any length. */
export async function* streamLines(stream: AsyncIterable<Buffer>): AsyncGenerator<string[]> {
  let decoder: ReturnType<typeof iconv.getDecoder> | undefined;
  let open = "";
  let afterCr = false;
  for await (const chunk of stream) {
    decoder ??= iconv.getDecoder(encodingOf(chunk));
    const text = withoutBoms(decoder.write(chunk));
    const lines = (open + (afterCr ? text.replace(/^\n/, "") : text)).split(/\r\n?|\n/);
    afterCr = text.endsWith("\r");
    open = (lines.pop() ?? "").slice(0, LONGEST_LINE + 1);
    yield lines;
  }
  if (open !== "") yield [open];
}
