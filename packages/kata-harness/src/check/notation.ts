// Some solutions have a notation of their own, and fail in ours though they may be right.
import { readFileSync } from "node:fs";
import { parse } from "@tenpin/core";
import { cellsOf } from "../games/cells.js";
import { asText, SPELLINGS, type Spelling } from "../games/spellings.js";

/** A string with a strike in it, long enough for a game, and with no word in it. */
const LINE = /(["'])((?=[^"'\n]*X)(?![^"'\n]*[a-wyz]{2})[^"'\n]{12,80})\1/gi;

/** A game from a project's tests, if they write none of their strikes in a spelling of ours. */
export function foreignLine(testFiles: readonly string[]): string | undefined {
  const lines = testFiles
    .flatMap((file) =>
      Array.from(readFileSync(file, "utf8").matchAll(LINE), (match) => match[2] as string),
    )
    .filter((line) => line.replace(/[^\dX/-]/gi, "").length >= 10);
  const tidy = (line: string) => line.toUpperCase().replace(/^\s+|[\s|]+$/g, "");
  const isOurs = (line: string) => {
    const { game, problem } = parse(line, { notation: "marks" });
    const writesIt = ({ write }: Spelling) => tidy(asText(write(cellsOf(game)))) === tidy(line);
    return !problem && SPELLINGS.some(writesIt);
  };
  return lines.some(isOurs) ? undefined : lines[0];
}
