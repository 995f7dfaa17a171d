import { type Parsed, refuse } from "./bowl.js";
import { type ParseOptions, parseLine } from "./line.js";
import { parseList } from "./list.js";

export const LONGEST_INPUT = 1000;

/**
 * A line; a list of counts or of marks; or a list of frames.
 * @example const games: Input[] = ["X 7/", [10, 7, 3], [[10], [7, 3]]]
 */
export type Input = string | readonly (number | string | readonly (number | string | null)[])[];

/**
 * Reads a game, finished or not, in any layout. Bad notation is reported, never thrown.
 * @example parse("X 7/ 9-").game.total // 48
 * @example parse([[10], [7, 3], [9, 0]]).game.total // 48
 */
export function parse(input: Input, options?: ParseOptions): Parsed {
  if (typeof input !== "string" && !Array.isArray(input)) {
    throw new TypeError("A game must be a string of notation or an array of balls or of frames.");
  }
  if (input.length > LONGEST_INPUT) {
    const message = "This is too long for a game: the limit is 1,000 characters or items.";
    return refuse({ code: "too-long", message, start: LONGEST_INPUT, end: input.length });
  }
  if (typeof input === "string") return parseLine(input, options?.notation);
  // The copy has undefined where a sparse array has a hole, which `map` would pass over.
  return parseList([...input], (line) => parse(line, options));
}
