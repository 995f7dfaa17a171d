import { LineSplitter } from "tenpin-text/lines";
import { Decoder } from "./encoding.js";

/** A longer line is never held whole: all that is kept of it is enough to show that it is longer. */
export const LONGEST_LINE = 10_000;
const MOST_BYTES = 4 * (LONGEST_LINE + 1);

/** A stream's lines, in batches as they arrive. */
export async function* streamLines(stream: AsyncIterable<Buffer>): AsyncGenerator<string[]> {
  const splitter = new LineSplitter(MOST_BYTES);
  let decoder: Decoder | undefined;
  const finish = (line: string): string => (decoder as Decoder).rows(line);
  for await (const chunk of stream) {
    decoder ??= new Decoder(chunk);
    yield splitter.add(decoder.rough(chunk)).map(finish);
  }
  if (splitter.open !== "") yield [finish(splitter.open)];
}
