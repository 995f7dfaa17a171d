import { printable } from "tenpin-text/printable";
import { CANNOT_RUN } from "./failure.js";

const BATCH = 1 << 16;

let outputIsTheWork = true;

export function toJson(value: unknown): string {
  return printable(JSON.stringify(value));
}

export function print(text: string): Promise<void> {
  return write(`${text}\n`);
}

/** Writes a result that may be too long to be one string. */
export async function writePieces(pieces: Iterable<string>): Promise<void> {
  let batch = "";
  for (const piece of pieces) {
    batch += piece;
    if (batch.length < BATCH) continue;
    await write(batch);
    batch = "";
  }
  await write(batch);
}

/** How wide a result may be. Only a terminal sets a limit. */
export function outputWidth(): number {
  return process.stdout.columns || Number.POSITIVE_INFINITY;
}

export function warn(text: string): void {
  process.stderr.write(`${text}\n`);
}

/** Ends the program when its output is closed or full. */
export function watchOutput(): void {
  for (const stream of [process.stdout, process.stderr]) {
    // Only the first failure is news.
    stream.on("error", () => {});
    stream.once("error", ({ code, message }: NodeJS.ErrnoException) => {
      // A closed pipe only means that the reader has seen enough.
      const isFault = code !== "EPIPE";
      if (isFault && stream === process.stdout) warn(`Cannot write the result: ${message}`);
      if (outputIsTheWork) process.exit(isFault ? CANNOT_RUN : undefined);
    });
  }
}

/** For a command whose work is to save. It goes on, and its exit code tells only of the save. */
export function outliveOutput(): void {
  outputIsTheWork = false;
}

/** Waits for a slow reader, so that results do not pile up in memory. */
function write(text: string): Promise<void> {
  return new Promise((resolve) => process.stdout.write(text, () => resolve()));
}
