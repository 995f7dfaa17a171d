import { isUtf8 } from "node:buffer";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

// Bytes 0x80 to 0x9f. Some Node releases decode Windows-1252 as Latin-1, which lacks these.
const WINDOWS_EXTRAS = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
const LF = 0x0a;
const CR = 0x0d;
const LONGEST_WAIT = 1 << 16;

/** Turns a stream of bytes into text, and finds out the encoding as it goes. */
export class Decoder {
  encoding: Encoding = "utf-8";
  #utf16: InstanceType<typeof TextDecoder> | undefined;
  #sniffed = false;
  #held: Buffer = Buffer.alloc(0);

  /** The text of this chunk, as far as it is sure. Call it once more, with no chunk, at the end. */
  decode(chunk?: Buffer): string {
    const bytes = chunk ? Buffer.concat([this.#held, chunk]) : this.#held;
    if (!this.#sniffed && bytes.length >= 2) {
      this.#sniffed = true;
      this.encoding = sniffUtf16(bytes) ?? this.encoding;
      if (this.encoding.startsWith("utf-16")) this.#utf16 = new TextDecoder(this.encoding);
    }
    // UTF-8 and Windows-1252 are told apart by whole lines, so the last, open line is held back.
    const takeAll = !chunk || this.#utf16;
    let end = takeAll ? bytes.length : Math.max(bytes.lastIndexOf(LF), bytes.lastIndexOf(CR)) + 1;
    if (bytes.length - end > LONGEST_WAIT) end = bytes.length;
    this.#held = bytes.subarray(end);
    const ready = bytes.subarray(0, end);
    if (this.#utf16) return this.#utf16.decode(ready, { stream: chunk !== undefined });
    if (isUtf8(ready)) return ready.toString();
    // Line by line, since two programs may have added to one file.
    return ready.toString("latin1").replace(/[^\r\n]+/g, (line) => this.#decodeLine(line));
  }

  #decodeLine(latin1: string): string {
    const bytes = Buffer.from(latin1, "latin1");
    if (isUtf8(bytes)) return bytes.toString();
    this.encoding = "windows-1252";
    return latin1.replace(/[\x80-\x9f]/g, (char) =>
      WINDOWS_EXTRAS.charAt(char.charCodeAt(0) - 0x80),
    );
  }
}

/** UTF-16 shows itself by its byte-order mark, or by the zero half of each digit and separator. */
function sniffUtf16(bytes: Buffer): Encoding | undefined {
  if (bytes.readUInt16LE() === 0xfeff) return "utf-16le";
  if (bytes.readUInt16BE() === 0xfeff) return "utf-16be";
  const sample = bytes.subarray(0, 400);
  const zeros = (parity: number) => sample.filter((byte, at) => !byte && at % 2 === parity).length;
  const lead = (zeros(1) - zeros(0)) / sample.length;
  if (Math.abs(lead) < 0.25) return undefined;
  return lead > 0 ? "utf-16le" : "utf-16be";
}

/** The text's bytes, or undefined if the encoding lacks one of its characters. */
export function encode(text: string, encoding: Encoding): Buffer | undefined {
  if (encoding === "utf-8") return Buffer.from(text);
  if (encoding === "utf-16le") return Buffer.from(text, "utf16le");
  if (encoding === "utf-16be") return Buffer.from(text, "utf16le").swap16();
  const codes = Array.from(text, (char) =>
    WINDOWS_EXTRAS.includes(char) ? 0x80 + WINDOWS_EXTRAS.indexOf(char) : char.charCodeAt(0),
  );
  return codes.every((code) => code <= 0xff) ? Buffer.from(codes) : undefined;
}
