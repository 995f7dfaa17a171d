// What a window that is too small for the whole sheet should show first.
import { FRAMES } from "../records/game-numbers.js";
import type { Box } from "./instructions.js";
import { type Bowler, type Lane, whoIsUp } from "./lane.js";

export const EVERY_FRAME = Array.from({ length: FRAMES }, (_, index) => index + 1);

/** The frame in play and any that is being edited, then those nearest them. Blank ones come last. */
export function framesThatMatter(lane: Lane, edited?: Box): number[] {
  const inPlay = whoIsUp(lane)?.game.next?.frame ?? FRAMES;
  const begun = Math.max(inPlay, ...lane.bowlers.map(({ game }) => game.frames.length));
  const remoteness = (frame: number): number =>
    Math.min(Math.abs(frame - inPlay), Math.abs(frame - (edited?.frame ?? inPlay))) +
    (frame > begun ? FRAMES : 0);
  return EVERY_FRAME.toSorted((a, b) => remoteness(a) - remoteness(b));
}

/** Whoever is up or being edited, and then those who bowled before, since a slip would be theirs. */
export function bowlersThatMatter(lane: Lane, edited?: Box): Bowler[] {
  const { bowlers } = lane;
  const up = whoIsUp(lane);
  const place = up ? bowlers.indexOf(up) : bowlers.length - 1;
  const corrected = bowlers.filter(({ name }) => name === edited?.name);
  const earlier = bowlers.slice(0, place).reverse();
  return [...new Set([bowlers[place] as Bowler, ...corrected, ...earlier, ...bowlers])];
}
