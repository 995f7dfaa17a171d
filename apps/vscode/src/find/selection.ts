import { parse, type Span } from "@tenpin/core";
import { isAboutBowling, type TextFile } from "./file.js";
import { REACH } from "./locate.js";
import { type Found, isWhole } from "./reading.js";
import { scan } from "./scan.js";

/** Selected marks as they stand, in a file where that is wanted. */
export function readSelection(file: TextFile, { start, end }: Span): Found | undefined {
  if (end - start > REACH) return undefined;
  const text = file.slice(start, end);
  const parsed = parse(text);
  if (!isWhole(parsed) && !isMarks(text)) return undefined;
  return file.isUntitled || isAboutBowling(file) ? { ...parsed, start, end } : undefined;
}

/** People select a number, a date or a piece of code to copy it, and not to have it scored. */
function isMarks(text: string): boolean {
  const tokens = scan(text).filter(({ kind }) => kind !== "separator" && kind !== "newline");
  const balls = tokens.filter(({ kind }) => kind === "marks" || kind === "number");
  const isNumber = !Number.isNaN(Number(text));
  const hasWords = tokens.some(({ kind }) => kind === "word");
  return !isNumber && !hasWords && balls.length > tokens.length / 2;
}
