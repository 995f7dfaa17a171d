// Shows that a check is at work, and how far it has come; on a terminal only.

const TICK_MS = 500;

let status = "Checking";

export function setProgress(text: string): void {
  status = text;
}

/** A check that is over within the first tick shows nothing. */
export async function withProgress<Result>(work: Promise<Result>): Promise<Result> {
  const since = performance.now();
  const seconds = (): number => Math.round((performance.now() - since) / 1000);
  const timer = setInterval(() => show(`${status} (${seconds()} s)`), TICK_MS);
  try {
    return await work;
  } finally {
    clearInterval(timer);
    clearProgress();
  }
}

export function clearProgress(): void {
  show("");
}

function show(text: string): void {
  if (!process.stderr.isTTY) return;
  process.stderr.cursorTo(0);
  process.stderr.clearLine(1);
  process.stderr.write(text);
}
