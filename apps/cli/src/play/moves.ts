// What an entry does to the lane, and what to say about it.
import { BowlingError, type Game, roll } from "@tenpin/core";
import { plain } from "../records/frames.js";
import { nameKey } from "../records/names.js";
import { nextBall } from "../terminal/wording.js";
import { type Bowler, bowl, type Change, editFrame, isShared, type Lane, whoIsUp } from "./lane.js";

export interface Reaction {
  readonly lane: Lane;
  /** A frame's result, or what a correction did. */
  readonly news?: string;
  /** Why the entry was not taken. */
  readonly complaint?: string;
}

const UNDO = /^u$/i;
const EDIT = /^e(?:dit)?(?:\s+|$)/i;

export function isCorrection(entry: string): boolean {
  return UNDO.test(entry) || EDIT.test(entry);
}

/** Plays an entry: a ball, `u`, or an edit. */
export function move(lane: Lane, entry: string): Reaction {
  try {
    if (UNDO.test(entry)) return undo(lane);
    if (EDIT.test(entry)) return edit(lane, entry.replace(EDIT, "").split(/\s+/));
    const up = whoIsUp(lane);
    if (!up) return { lane, complaint: "The game is over. Enter saves it." };
    return announce(bowl(lane, up, plain(entry)));
  } catch (error) {
    if (error instanceof BowlingError) return { lane, complaint: error.message };
    throw error;
  }
}

/** The marks that can be thrown now, from the best to a foul. */
export function legalMarks({ game }: Bowler): string[] {
  const standing = game.next?.standing ?? 0;
  const counts = Array.from({ length: standing + 1 }, (_, left) => standing - left);
  return [...counts, "F"].map((ball) => lastMark(roll(game, ball)));
}

export function question(lane: Lane, { name, game }: Bowler): string {
  return `${isShared(lane) ? `${name} is up:` : "Next is"} ${nextBall(game)}`;
}

export function editUsage(lane: Lane): string {
  const name = isShared(lane) ? `${lane.bowlers[0]?.name} ` : "";
  return `Give the ${name && "bowler, the "}frame and its balls, as in: edit ${name}2 7/`;
}

function undo(lane: Lane): Reaction {
  if (!lane.latest) return { lane, complaint: "There is no ball to take back." };
  const { kind, frame, was, now, before } = lane.latest;
  const what = kind === "ball" ? lastMark(now.game) : `the edit of frame ${frame}`;
  return { lane: before, news: tell(lane, was, `Took back ${what}`) };
}

function edit(lane: Lane, words: string[]): Reaction {
  // A name may hold spaces and numbers, so it is the longest that fits before a frame and a ball.
  for (let at = words.length - 2; at >= 0; at--) {
    const [frame = "", ...marks] = words.slice(at);
    const bowler = findBowler(lane, words.slice(0, at).join(" "));
    if (!bowler || !/^\d+$/.test(frame)) continue;
    // As at the prompt, a word of 10 is ten pins.
    const balls = marks.flatMap((word) => word.match(/^10$|S\d|\(\d\)|./giu) ?? []);
    return announce(editFrame(lane, bowler, Number(frame), balls));
  }
  const names = lane.bowlers.map(({ name }) => name).join(", ");
  return { lane, complaint: `${editUsage(lane)}${isShared(lane) ? ` (Bowlers: ${names})` : ""}` };
}

function findBowler(lane: Lane, typed: string): Bowler | undefined {
  if (typed === "") return isShared(lane) ? undefined : lane.bowlers[0];
  const keys = [typed, typed.replace(/^(["'])(.*)\1$/, "$2")].map(nameKey);
  return lane.bowlers.find(({ name }) => keys.includes(nameKey(name)));
}

function announce(lane: Lane): Reaction {
  const { kind, frame, was, now } = lane.latest as Change;
  if (kind === "edit") {
    const [old, fresh] = [was, now].map(({ game }) => marksOf(game, frame).join(""));
    return { lane, news: tell(lane, now, `Frame ${frame} is now ${fresh}, not ${old}`) };
  }
  if (now.game.next?.frame === frame) return { lane };
  return { lane, news: tell(lane, now, `Frame ${frame}: ${lastResult(now.game)}`) };
}

function tell(lane: Lane, { name, game }: Bowler, what: string): string {
  return `${isShared(lane) ? `${name}: ` : ""}${what}. Score: ${game.total}`;
}

function lastResult({ frames }: Game): string {
  const { kind, score, bonus = [] } = frames.at(-1) ?? {};
  const pins = score === 1 ? "1 pin" : `${score} pins`;
  const extra = bonus.length > 0 ? `, then ${bonus.join(" and ")}` : "";
  return `${kind === "open" ? pins : kind}${extra}`;
}

function marksOf({ frames }: Game, frame: number): string[] {
  return frames[frame - 1]?.balls.map(({ mark }) => mark) ?? [];
}

function lastMark(game: Game): string {
  return marksOf(game, game.frames.length).at(-1) ?? "";
}
