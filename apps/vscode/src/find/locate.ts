import type { Parsed, Span } from "@tenpin/core";
import { isLikelyAGame, isPlainlyAGame } from "./evidence.js";
import { Run } from "./run.js";
import { runsOf } from "./runs.js";
import { hasDashComments, hasDashRules, isAboutBowling, type Source } from "./topic.js";
import { type Word, wordsOf } from "./words.js";

/** How far to read on each side of the cursor, however long the line is. */
const REACH = 300;

/** A game and its columns. Its spans count from its own start. */
export type Found = Span & Parsed;

/** The game at a place in a file, if there is one. */
export function locate(source: Source, line: number, column: number): Found | undefined {
  // Just after an edit, the caret can be on a line that has gone.
  if (line >= source.lineCount) return undefined;
  const offset = Math.max(0, column - REACH);
  const text = source.lineAt(line).slice(offset, column + REACH);
  const cursor = column - offset;
  const covers = (first: Word, last = first) => first.start <= cursor && cursor <= last.end;

  const words = wordsOf(
    hasDashComments(source) ? text.replace(/(?<=^|\s)--(?=\s)/, maskComment) : text,
  );
  const run = [
    ...runsOf(text, words).filter(({ first, last }) => covers(first, last)),
    ...words.filter((word) => covers(word)).map((word) => new Run(text, [word])),
  ].find((each) => isGame(each, source));
  return run && { ...run.parsed, start: offset + run.first.start, end: offset + run.last.end };
}

/** The line's first `--` starts a comment, unless it is inside a string. */
function maskComment(dashes: string, at: number, line: string): string {
  return line.slice(0, at).split(/["']/).length % 2 === 0 ? dashes : ";;";
}

function isGame(run: Run, source: Source): boolean {
  if (isPlainlyAGame(run)) return true;
  const isRule = hasDashRules(source) && /^\s*-+\s*$/.test(run.line);
  return !isRule && isLikelyAGame(run) && isAboutBowling(source);
}
