import { clearLine, cursorTo } from "node:readline";

/** Shows how far a long check has come, on a terminal only. */
export function showProgress(text: string): void {
  clearProgress();
  if (process.stderr.isTTY) process.stderr.write(text);
}

export function clearProgress(): void {
  if (!process.stderr.isTTY) return;
  cursorTo(process.stderr, 0);
  clearLine(process.stderr, 1);
}
