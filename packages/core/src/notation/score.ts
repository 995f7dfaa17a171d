import { BowlingError, problemAt } from "../problem.js";
import type { ParseOptions } from "./line.js";
import { type Input, LONGEST_INPUT, parse } from "./parse.js";
import { shortcut } from "./shortcut.js";

/**
 * The score of a finished game, in any layout.
 * @throws {BowlingError} if the game is illegal or unfinished
 * @example score("X 7/ 9- X -8 8/ -6 X X X81") // 167
 */
export function score(input: Input, options?: ParseOptions): number {
  let total: number | undefined;
  if (Array.isArray(input)) total = shortcut.sumList(input);
  else if (
    typeof input === "string" &&
    input.length <= LONGEST_INPUT &&
    options?.notation !== "pins"
  ) {
    total = shortcut.sumLine(input);
  }
  return total ?? scoreByParsing(input, options);
}

function scoreByParsing(input: Input, options?: ParseOptions): number {
  const { game, spans, problem } = parse(input, options);
  if (problem) throw new BowlingError(problem);
  if (!game.next) return game.total;

  const cause = `the game is not finished. Add ball ${game.next.ball}, and any that follow.`;
  const end = spans.at(-1)?.end ?? 0;
  throw new BowlingError(
    problemAt({ code: "unfinished", cause }, game.next.frame, { start: end, end }),
  );
}
