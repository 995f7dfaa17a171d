import { once } from "node:events";

/** Control characters, and the ones that break or reverse a line. */
export const UNPRINTABLE = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/** Spells out what would otherwise steer the terminal. The escapes are valid in JSON too. */
export function printable(text: string): string {
  return text.replace(
    UNPRINTABLE,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function toJson(value: unknown): string {
  return printable(JSON.stringify(value));
}

/** Writes results, and waits for a slow reader so that they do not pile up in memory. */
export async function write(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

export function print(text: string): Promise<void> {
  return write(`${text}\n`);
}

export function warn(text: string): void {
  process.stderr.write(`${text}\n`);
}
