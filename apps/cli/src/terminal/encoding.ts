import { chardet } from "jschardet";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

const CANDIDATES = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"];
const LETTER = 0x61;

export function encodingOf(bytes: Uint8Array): Encoding {
  // The detector expects prose. It calls a file binary for being nearly all digits, for starting
  // with a name such as OTTO, or for a run of zeros, so it is shown all of these as letters.
  const prose = bytes.map((byte, at) =>
    (byte ? byte < 0x80 : bytes[at - 1] === 0) ? LETTER : byte,
  );
  const { encoding } = chardet.detect(prose, {
    includeEncodings: CANDIDATES,
    maxBytes: Math.max(prose.length, 1),
    compatNames: false,
  });
  const names: Record<string, Encoding> = {
    cp1252: "windows-1252",
    "utf-16": bytes[0] === 0xfe ? "utf-16be" : "utf-16le",
    "utf-16-be": "utf-16be",
    "utf-16-le": "utf-16le",
  };
  return names[encoding ?? ""] ?? "utf-8";
}

/** Files that were joined end to end have byte-order marks further in, too. */
export function withoutBoms(text: string): string {
  return text.replaceAll("\ufeff", "");
}
