import { FRAMES } from "../rules/position.js";
import { bowl, type Parsed } from "./bowl.js";
import type { Cell, Token } from "./cells.js";

const PADDED =
  "The strikes seem to be padded with a 0. A strike is one ball, so leave those zeros out.";

/** Plays pin counts. Where they are wrong, but would be right two to a frame, the problem says so. */
export function bowlCounts(tokens: readonly Token[]): Parsed {
  const cell = (from: number, to?: number): Cell => {
    return { start: 0, end: 0, text: "", tokens: tokens.slice(from, to) };
  };
  const parsed = bowl([cell(0)], "balls");
  const { problem } = parsed;
  if (!problem) return parsed;

  const pairs = Array.from({ length: FRAMES - 1 }, (_, index) => cell(2 * index, 2 * index + 2));
  const padded = bowl([...pairs, cell(2 * pairs.length)], "padded frames");
  const hasStrike = padded.game.frames.slice(0, FRAMES - 1).some(({ kind }) => kind === "strike");
  if (padded.problem || !hasStrike) return parsed;
  return { ...parsed, problem: { ...problem, message: `${problem.message} ${PADDED}` } };
}
