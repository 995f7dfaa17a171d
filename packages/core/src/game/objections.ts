import { type Fault, quote } from "../problem.js";
import type { Objection } from "../rules/referee.js";
import type { Ball } from "./game.js";
import { type Mark, writeBall } from "./mark.js";

/** The referee's objection to a mark, in words. `thrown` are the balls before it. */
export function wordObjection(
  objection: Objection,
  { text, claim }: Mark,
  thrown: readonly Ball[],
  standing: number,
): Fault {
  const before = thrown.slice(-1).map(writeBall).join();
  const pins = standing === 1 ? "1 pin was" : `${standing} pins were`;
  const causes: Record<Objection, string> = {
    "game-over": `the game is over after ${thrown.length} balls, so ${quote(text)} is a ball too many. Remove it and any after it.`,
    "misplaced-strike": `only a first ball can be a strike. Clearing the rest is a spare: write ${before}/.`,
    "misplaced-spare": "a spare takes two balls. Write the first before the /, or X for a strike.",
    "misplaced-split": `only a first ball can leave a split, by felling 1 to 9 pins. Write ${claim} alone.`,
    "too-many-pins": `only ${pins} standing, so ${claim} cannot fall.`,
  };
  const code = objection === "misplaced-split" ? "unknown-mark" : objection;
  return { code, cause: causes[objection] };
}
