import { type Clearance, isOver, PINS, type Position } from "./position.js";

/** A ball as someone reports it, before the rules have had their say. */
export type Call = number | "foul" | Clearance;

export type Objection =
  "game-over" | "misplaced-strike" | "misplaced-spare" | "misplaced-split" | "too-many-pins";

export function isPinCount(value: unknown): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= PINS;
}

/** The pins that a call fells at this position, or why it cannot be. */
export function judge(at: Position, call: Call, split = false): number | Objection {
  const { standing, firstBall } = at;
  if (isOver(at)) return "game-over";
  if (typeof call === "number") {
    if (split && !(firstBall && call > 0 && call < PINS)) return "misplaced-split";
    return call > standing ? "too-many-pins" : call;
  }
  if (call === "strike") return firstBall ? standing : "misplaced-strike";
  if (call === "spare") return firstBall ? "misplaced-spare" : standing;
  return 0;
}
