/** Shows how far a long check has come, on a terminal only. */
export function showProgress(text: string): void {
  if (!process.stderr.isTTY) return;
  process.stderr.cursorTo(0);
  process.stderr.clearLine(1);
  process.stderr.write(text);
}

export function clearProgress(): void {
  showProgress("");
}
