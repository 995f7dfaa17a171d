// The fast way to a score. It holds no rule of its own: it asks `judge`, `step` and `points`, and a
// table remembers the answers. A line that it gives up on is not thereby wrong: `parse` decides.
import { readMark } from "./marks.js";
import { judge } from "./referee.js";
import { FRAMES, isOver, type Position, points, START, step } from "./rules.js";
import { tabulate } from "./table.js";

interface State {
  readonly at: Position;
  /** Whether frames are set apart or run together. Unknown until the second frame. */
  readonly apart: boolean | undefined;
  /** A separator has been read since the last ball. */
  readonly gap: boolean;
}

/** The total of a finished game in plain marks, by frame or compact. Otherwise undefined. */
export const scoreByTable = /* @__PURE__ */ tabulate<State>(
  { at: START, apart: undefined, gap: false },
  advance,
  ({ at }) => isOver(at),
);

function advance({ at, apart, gap }: State, char: string) {
  const betweenFrames = at.ball === 1 && at.frame > 1;
  if (" |,".includes(char)) {
    const inTenth = at.frame === FRAMES && at.ball > 1;
    const allowed = apart !== false && (inTenth || (betweenFrames && (!gap || char === " ")));
    return allowed ? { to: { at, apart: true, gap: !inTenth }, points: 0 } : undefined;
  }

  const call = readMark(char);
  if (call === undefined || (betweenFrames && apart && !gap)) return undefined;
  // A line that opens with 10 may be pin counts.
  if (char === "0" && at.frame === 1 && at.standing === 9) return undefined;
  const pins = judge(at, call);
  if (typeof pins !== "number") return undefined;
  const to = { at: step(at, pins), apart: betweenFrames ? gap : apart, gap: false };
  return { to, points: points(at, pins) };
}
