// A solution runs in a scratch folder, so that what it writes changes nothing of its owner's.

import { copyFileSync, existsSync, mkdirSync, statSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { languageOf } from "../../languages/languages.js";
import { scratchFolder } from "../../process/scratch.js";
import { entriesOf, mayHoldSource } from "./folder.js";

const MOST_ENTRIES = 300;
const LARGEST_FILE = 1 << 20;

/**
 * A scratch folder with a copy of what some files may open by a relative path: from their project's
 * folder, from their own, or from ours if they are within it.
 */
export function workingFolder(root: string, files: readonly string[]): string {
  const scratch = scratchFolder();
  const isWithinOurs = !relative(process.cwd(), root).startsWith("..");
  for (const folder of new Set([
    root,
    ...files.map(dirname),
    ...(isWithinOurs ? [process.cwd()] : []),
  ]))
    copyData(folder, scratch);
  return scratch;
}

/** Copies what is not source, the shallowest first. A file that is there already stays. */
function copyData(from: string, to: string): void {
  const paths = entriesOf(from)
    .slice(0, MOST_ENTRIES)
    .map(({ name }) => name);
  for (const path of paths) {
    if (languageOf(path) || !mayHoldSource(basename(path))) continue;
    try {
      const stats = statSync(join(from, path));
      if (stats.isDirectory() && paths.length < MOST_ENTRIES) {
        paths.push(...entriesOf(join(from, path)).map(({ name }) => join(path, name)));
      } else if (stats.isFile() && stats.size <= LARGEST_FILE && !existsSync(join(to, path))) {
        mkdirSync(dirname(join(to, path)), { recursive: true });
        copyFileSync(join(from, path), join(to, path));
      }
    } catch {
      // What we cannot read, the solution could not either.
    }
  }
}
