// A class: several paths, with a row for each.
import { existsSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join, relative, sep } from "node:path";
import type * as tinyglobby from "tinyglobby";
import type { Outcome } from "../check/outcome.js";
import type { Row } from "../check/path.js";
import { inParallel } from "../process/parallel.js";
import { setProgress } from "./progress.js";

/** Any other file may be a solution in a language that we do not know, and must not be missed. */
const PAPERWORK =
  /^(?:readme|licen[cs]e|codeowners|makefile)$|^\.|\.(?:md|markdown|txt|rst|adoc|pdf|docx?|csv|xlsx?|json|ya?ml|toml|xml|html|png|jpe?g|lock|log|ini)$/i;

/**
 * No shell on Windows expands `learners/*`. Only * and ? are wild, since a download may be in a folder
 * such as `class (1)`. A pattern that matches nothing stays, to be named as missing.
 */
export function expanded(path: string): string[] {
  const wild = path.search(/[*?]/);
  if (wild < 0 || existsSync(path)) return [path];
  const { escapePath, globSync }: typeof tinyglobby = createRequire(import.meta.url)("tinyglobby");
  const folder = dirname(path.slice(0, wild + 1));
  const pattern = relative(folder, path)
    .replaceAll(sep, "/")
    .replace(/[^*?]+/g, escapePath);
  const found = globSync(pattern, {
    cwd: folder,
    onlyFiles: false,
    expandDirectories: false,
    caseSensitiveMatch: process.platform !== "win32",
  });
  return found.length > 0
    ? found.map((each) => join(folder, each.replace(/\/$/, ""))).sort()
    : [path];
}

/** Checks paths on all cores. One that cannot be checked costs only its own row. */
export function checkEach(
  all: readonly string[],
  check: (path: string) => Promise<Outcome>,
): Promise<Row[]> {
  const solutions = all.filter((path) => !isPaperwork(path));
  const paths = solutions.length > 0 ? solutions : all;
  let done = 0;
  setProgress(`Checked 0 of ${paths.length}`);
  return inParallel(paths, async (path) => {
    const row = await check(path).then(
      (outcome) => ({ path, outcome }),
      ({ message }: Error) => ({ path, error: message }),
    );
    setProgress(`Checked ${++done} of ${paths.length}`);
    return row;
  });
}

function isPaperwork(path: string): boolean {
  return (
    PAPERWORK.test(basename(path)) && statSync(path, { throwIfNoEntry: false })?.isFile() === true
  );
}
