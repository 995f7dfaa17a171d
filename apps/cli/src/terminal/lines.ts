import { Decoder } from "./encoding.js";

/** A longer line is never held whole: all that is kept of it is enough to show that it is longer. */
export const LONGEST_LINE = 10_000;
const MOST_BYTES = 4 * (LONGEST_LINE + 1);

/** A stream's lines, in batches as they arrive. node:readline would hold a line of any length. */
export async function* streamLines(stream: AsyncIterable<Buffer>): AsyncGenerator<string[]> {
  let decoder: Decoder | undefined;
  let open = "";
  let afterCr = false;
  const finish = (line: string): string => (decoder as Decoder).rows(line);
  for await (const chunk of stream) {
    decoder ??= new Decoder(chunk);
    const text = decoder.rough(chunk);
    const lines = (open + (afterCr ? text.replace(/^\n/, "") : text)).split(/\r\n?|\n/);
    afterCr = text.endsWith("\r");
    open = (lines.pop() ?? "").slice(0, MOST_BYTES);
    yield lines.map(finish);
  }
  if (open !== "") yield [finish(open)];
}
