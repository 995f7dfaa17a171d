// The fast way to a score. It holds no rule of its own: it asks `judge`, `step` and `points`, and a
// table remembers the answers. Input that it gives up on is not thereby wrong: `parse` decides.
import { findMark } from "../game/mark.js";
import { FRAMES, isOver, type Position, points, START, step } from "../rules/position.js";
import { type Claim, judge } from "../rules/referee.js";
import { type Move, type Sums, tabulate } from "./table.js";

interface State {
  readonly at: Position;
  /** A line's frames are set apart or run together, which its second frame shows. */
  readonly layout: "counts" | "unknown" | "apart" | "together";
  /** What was read last, where that matters. */
  readonly last?: "gap" | "one";
}

/** The total of a finished game: a list of counts, or plain marks by frame or compact. */
export const shortcut: Sums = /* @__PURE__ */ tabulate<State>(
  { line: { at: START, layout: "unknown" }, list: { at: START, layout: "counts" } },
  (state, code) =>
    state.layout === "counts" ? throwBall(state, code) : readChar(state, String.fromCharCode(code)),
  ({ at }) => isOver(at),
);

function throwBall(state: State, claim: Claim): Move<State> | undefined {
  const pins = judge(state.at, claim);
  if (typeof pins !== "number") return undefined;
  return { to: { ...state, at: step(state.at, pins) }, points: points(state.at, pins) };
}

function readChar({ at, layout, last }: State, char: string): Move<State> | undefined {
  const betweenFrames = at.ball === 1 && at.frame > 1;
  if (" |,".includes(char)) {
    if (layout === "together") return undefined;
    if (at.frame === FRAMES && at.ball > 1) return { to: { at, layout }, points: 0 };
    const allowed = betweenFrames && (last !== "gap" || char === " ");
    return allowed ? { to: { at, layout: "apart", last: "gap" }, points: 0 } : undefined;
  }

  const mark = findMark(char);
  // What 10 means depends on the rest of the line.
  if (!mark || (char === "0" && last === "one")) return undefined;
  const runsOn = betweenFrames && last !== "gap";
  if (runsOn && layout === "apart") return undefined;
  const next = { at, layout: runsOn ? "together" : layout } as const;
  return throwBall(char === "1" ? { ...next, last: "one" } : next, mark.claim);
}
