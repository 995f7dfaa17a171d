// Bytes as text. Different programs append to one file, so each row has an encoding of its own.
// Only UTF-16 is a matter of the whole.
import iconv from "iconv-lite";
import { chardet } from "jschardet";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

/** As much as the detector reads for UTF-16. */
const OPENING = 4096;
const LETTER = 0x61;
const BEYOND_ASCII = /[\x80-\xff]+/g;
/** Some whole rows. A million rows that were all cut out at once would double the memory. */
const BLOCK = /.{1,30000}[^\r\n]*/gs;

/** Reads one file or stream, in two steps: `rough` is enough to find its rows, and `rows` ends the job. */
export class Decoder {
  /** The encodings that have been met. ASCII is none. */
  readonly met = new Set<Encoding>();
  readonly #utf16: Encoding | undefined;
  readonly #stream: ReturnType<typeof iconv.getDecoder> | undefined;
  /** The detector is slow, and a file has far fewer names than rows. */
  readonly #known = new Map<string, Encoding>();

  constructor(opening: Buffer) {
    this.#utf16 = utf16In(opening.subarray(0, OPENING));
    this.#stream = this.#utf16 && iconv.getDecoder(this.#utf16);
    if (this.#utf16) this.met.add(this.#utf16);
  }

  /** The next bytes, with all that is ASCII already right. */
  rough(bytes: Buffer): string {
    return this.#stream?.write(bytes) ?? bytes.toString("latin1");
  }

  /** The text of some whole rows. Files that were joined have byte-order marks further in, too. */
  rows(rough: string): string {
    const isDone = this.#utf16 || rough.search(BEYOND_ASCII) < 0;
    const eachRow = (block: string): string => block.replace(/[^\r\n]+/g, (row) => this.#row(row));
    return (isDone ? rough : rough.replace(BLOCK, eachRow)).replaceAll("\ufeff", "");
  }

  #row(rough: string): string {
    // The rest of a row says nothing of its encoding, and a name such as OTTO would pass for a font's header.
    const evidence = rough.match(BEYOND_ASCII)?.join(" ");
    if (!evidence) return rough;
    const encoding = this.#known.get(evidence) ?? encodingOf(evidence);
    this.#known.set(evidence, encoding);
    this.met.add(encoding);
    return iconv.decode(Buffer.from(rough, "latin1"), encoding);
  }
}

/** The text of a whole file. */
export function decode(bytes: Buffer): string {
  const decoder = new Decoder(bytes);
  return decoder.rows(decoder.rough(bytes));
}

function encodingOf(evidence: string): Encoding {
  // Without the space, a last é would pass for UTF-8 that is cut short.
  const found = detect(Buffer.from(`${evidence} `, "latin1"), "utf-8");
  return found === "utf-8" ? found : "windows-1252";
}

function utf16In(opening: Buffer): Encoding | undefined {
  // Plain ASCII is spared the time that the detector takes to load its models.
  if (opening.every((byte) => byte > 0 && byte < 0x80)) return undefined;
  // It expects prose, and misses UTF-16 that is nearly all digits, so it is shown those as letters.
  const prose = opening.map((byte, at) =>
    (byte ? byte < 0x80 : opening[at - 1] === 0) ? LETTER : byte,
  );
  const found = detect(prose, "utf-16", "utf-16-le", "utf-16-be");
  if (!found?.startsWith("utf-16")) return undefined;
  return found === "utf-16-be" || (found === "utf-16" && opening[0] === 0xfe)
    ? "utf-16be"
    : "utf-16le";
}

function detect(bytes: Uint8Array, ...candidates: string[]): string | null {
  return chardet.detect(bytes, { includeEncodings: [...candidates, "cp1252"], compatNames: false })
    .encoding;
}
