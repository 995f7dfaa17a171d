// One ball, from and to the way that it is written.
import { type Fault, quote } from "../problem.js";
import type { Clearance } from "../rules/position.js";
import { type Claim, isPinCount } from "../rules/referee.js";
import type { Ball } from "./game.js";

/** What someone wrote for one ball, and what it says. */
export interface Mark {
  readonly text: string;
  readonly claim: Claim;
  readonly split: boolean;
}

const MARKS = /* @__PURE__ */ everyMark();

function everyMark(): Map<string, Mark> {
  const marks = new Map<string, Mark>();
  const add = (texts: Iterable<string>, claim: Claim, split = false) => {
    for (const text of texts) marks.set(text, { text, claim, split });
  };
  add("Xx", "strike");
  add("/", "spare");
  add("Ff", "foul");
  add("0-–—−Gg", 0);
  for (const [index, circled] of [..."①②③④⑤⑥⑦⑧⑨"].entries()) {
    const pins = index + 1;
    add(`${pins}`, pins);
    add([`S${pins}`, `s${pins}`, `(${pins})`, circled], pins, true);
  }
  return marks;
}

export function findMark(text: string): Mark | undefined {
  return MARKS.get(text);
}

export function unknownMark(text: string): Fault {
  const cause = `${quote(text)} is not a mark. Use X, /, a digit, - for a miss or F for a foul.`;
  return { code: "unknown-mark", cause };
}

export function readCount(value: unknown): Mark | Fault {
  // Adding zero turns -0 into 0, which is what a game would hold after a trip through JSON.
  if (isPinCount(value)) return { text: `${value}`, claim: value + 0, split: false };
  let shown = `a value of type ${value === null ? "null" : typeof value}`;
  if (typeof value === "number") shown = String(value);
  if (typeof value === "string") shown = quote(value);
  const cause = `${shown} is not a pin count. Use a whole number from 0 to 10.`;
  return { code: "invalid-pins", cause };
}

/** A ball that stands alone: a count, in a number or in digits; one mark; or "foul". */
export function readBall(value: unknown): Mark | Fault {
  if (typeof value !== "string") return readCount(value);
  if (/^\d+$/.test(value)) return readCount(Number(value));
  const mark = findMark(value === "foul" ? "F" : value);
  if (mark) return mark;
  if ([...value].length === 1) return unknownMark(value);
  const cause = `${quote(value)} is not one ball. Give a count, X, /, - for a miss or F for a foul.`;
  return { code: "invalid-pins", cause };
}

/** A ball from a game. Its pins count, and not its mark, which depends on the ball before. */
export function rereadBall({ pins, foul, split }: Ball): Mark | Fault {
  const mark = readCount(pins);
  if ("code" in mark) return mark;
  return foul ? readBall("F") : { ...mark, split: Boolean(split) };
}

export function markFor(pins: number, foul: boolean, cleared: Clearance | undefined): string {
  if (cleared) return cleared === "strike" ? "X" : "/";
  return foul ? "F" : "-123456789".charAt(pins);
}

export function writeBall({ mark, split }: Ball): string {
  return split ? `S${mark}` : mark;
}
