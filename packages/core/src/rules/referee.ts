import { type Clearance, isOver, PINS, type Position } from "./position.js";

/** A ball as someone reports it, before the rules have had their say. */
export type Claim = number | "foul" | Clearance;

export type Objection =
  "game-over" | "misplaced-strike" | "misplaced-spare" | "misplaced-split" | "too-many-pins";

export function isPinCount(value: unknown): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= PINS;
}

/** The pins that a claim fells at this position, or why it cannot be. */
export function judge(at: Position, claim: Claim, split = false): number | Objection {
  const { standing, firstBall } = at;
  if (isOver(at)) return "game-over";
  if (typeof claim === "number") {
    if (split && !(firstBall && claim > 0 && claim < PINS)) return "misplaced-split";
    return claim > standing ? "too-many-pins" : claim;
  }
  if (claim === "strike") return firstBall ? standing : "misplaced-strike";
  if (claim === "spare") return firstBall ? "misplaced-spare" : standing;
  return 0;
}
