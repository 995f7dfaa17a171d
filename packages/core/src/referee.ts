import { type Fault, fault } from "./problem.js";
import { type Clearance, FRAMES, isOver, PINS, type Position } from "./rules.js";

/** A ball as someone reports it, before the rules have had their say. */
export type Call = number | "foul" | Clearance;

export function isPinCount(value: unknown): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= PINS;
}

/** The pins that a call fells at this position, or why it cannot be. */
export function judge(at: Position, call: Call, split = false): number | Fault {
  const { frame, standing, firstBall } = at;
  if (isOver(at)) {
    return fault("game-over", FRAMES, "the game is over, so remove this ball and any after it.");
  }
  if (call === "foul") return 0;
  if (call === "strike") {
    if (firstBall) return standing;
    const spare = `${PINS - standing || "-"}/`;
    const cause = `only a first ball can be a strike. Clearing the rest is a spare: write ${spare}.`;
    return fault("misplaced-strike", frame, cause);
  }
  if (call === "spare") {
    if (!firstBall) return standing;
    const cause = "a spare takes two balls. Write the first before the /, or X for a strike.";
    return fault("misplaced-spare", frame, cause);
  }
  if (split && !firstBall) {
    return fault(
      "unknown-mark",
      frame,
      `only a first ball can leave a split. Write ${call} alone.`,
    );
  }
  if (call > standing) {
    const pins = standing === 1 ? "1 pin was" : `${standing} pins were`;
    return fault("too-many-pins", frame, `only ${pins} standing, so ${call} cannot fall.`);
  }
  return call;
}
