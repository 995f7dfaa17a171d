import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

let root: string | undefined;

/** A new, empty folder, which lasts until `removeScratch`. */
export function scratchFolder(): string {
  root ??= mkdtempSync(join(tmpdir(), "tenpin-kata-"));
  return mkdtempSync(join(root, "work-"));
}

export function removeScratch(): void {
  try {
    // A process that was killed a moment ago may still be writing.
    if (root) rmSync(root, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // Windows keeps the folder of a process that could not be killed. That must not cost the verdict.
  }
  root = undefined;
}
