import { LONGEST_INPUT, type ParseOptions, parse } from "./parse.js";
import { BowlingError, fault } from "./problem.js";
import { scoreByTable } from "./shortcut.js";

/**
 * The score of a finished game, in any layout.
 * @throws {BowlingError} if the game is illegal or unfinished
 * @example score("X 7/ 9- X -8 8/ -6 X X X81") // 167
 */
export function score(input: string | readonly number[], options?: ParseOptions): number {
  const plain =
    typeof input === "string" && input.length <= LONGEST_INPUT && options?.notation !== "pins";
  const total = plain ? scoreByTable(input) : undefined;
  return total ?? scoreByParsing(input, options);
}

function scoreByParsing(input: string | readonly number[], options?: ParseOptions): number {
  const { game, spans, problem } = parse(input, options);
  if (problem) throw new BowlingError(problem);
  if (!game.next) return game.total;

  const cause = `the game is not finished. Add ball ${game.next.ball}, and any that follow.`;
  const end = spans.at(-1)?.end ?? 0;
  throw new BowlingError({ ...fault("unfinished", game.next.frame, cause), start: end, end });
}
