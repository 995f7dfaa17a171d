// A project keeps its settings in a folder above its source.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const DEEPEST_SOURCE = 8;

/** The nearest file or folder with such a name, in a folder or above it. */
export function findAbove(
  name: RegExp,
  folder: string,
  steps = DEEPEST_SOURCE,
): string | undefined {
  const found = namesIn(folder).find((each) => name.test(each));
  if (found) return join(folder, found);
  return steps > 0 ? findAbove(name, dirname(folder), steps - 1) : undefined;
}

/** A solution does not need its settings, so those that cannot be read, as through a broken link, say nothing. */
export function readSettings(file: string): string {
  try {
    return readFileSync(file, "utf8");
  } catch {
    return "";
  }
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    // A folder that we may pass through need not be one that we may list.
    return [];
  }
}
