// The fast way to a score: one table lookup a character. The table holds no rule of its own. It
// remembers what `judge`, `step` and `points` answered, the first time each entry is needed.
// A line that it cannot finish is not thereby wrong: `parse` has the last word.
import { readMark } from "./marks.js";
import { LONGEST_INPUT } from "./parse.js";
import { judge } from "./referee.js";
import { FRAMES, isOver, type Position, points, START, step } from "./rules.js";

interface State {
  readonly at: Position;
  /** Whether frames are set apart or run together. Unknown until the second frame. */
  readonly apart: boolean | undefined;
  /** A separator has been read since the last ball. */
  readonly gap: boolean;
}

// An entry is a state's number and a ball's points, in 16 bits. Zero is "not learned yet".
const ASCII = 128;
const POINT_BITS = 5;
const POINT_MASK = 31;
const MOST_STATES = 1024;
const GIVE_UP = -1;

const entries = /* @__PURE__ */ new Int16Array(MOST_STATES * ASCII);
const finished = /* @__PURE__ */ new Uint8Array(MOST_STATES);
const states: State[] = [{ at: START, apart: undefined, gap: false }];
const numbers = /* @__PURE__ */ new Map<string, number>();

/** The total of a finished game in plain marks, by frame or compact. Otherwise undefined. */
export function scoreByTable(line: string): number | undefined {
  if (line.length > LONGEST_INPUT) return undefined;
  let state = 0;
  let total = 0;
  for (let index = 0; index < line.length; index++) {
    const code = line.charCodeAt(index);
    if (code >= ASCII) return undefined;
    const entry = entries[state * ASCII + code] || learn(state, code);
    if (entry === GIVE_UP) return undefined;
    state = entry >> POINT_BITS;
    total += entry & POINT_MASK;
  }
  return finished[state] ? total : undefined;
}

function learn(state: number, code: number): number {
  const move = advance(states[state] as State, String.fromCharCode(code));
  const fits = move && states.length < MOST_STATES;
  const entry = fits ? (numberOf(move.to) << POINT_BITS) | move.points : GIVE_UP;
  entries[state * ASCII + code] = entry;
  return entry;
}

function numberOf(state: State): number {
  const key = JSON.stringify(state);
  const number = numbers.get(key) ?? states.push(state) - 1;
  numbers.set(key, number);
  finished[number] = Number(isOver(state.at));
  return number;
}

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
