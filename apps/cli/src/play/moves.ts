// What an entry does to the lane.
import { BowlingError, roll } from "@tenpin/core";
import { tidyCell } from "../records/frames.js";
import { nextBall } from "../terminal/wording.js";
import { type Box, EDIT, instructionIn } from "./instructions.js";
import { type Bowler, bowl, type Change, type Lane, loneBowler, Refusal, whoIsUp } from "./lane.js";
import { lastMark, newsOf, newsOfUndoing } from "./news.js";

export interface Reaction {
  readonly lane: Lane;
  /** A frame's result, or what any other change did. */
  readonly news?: string | undefined;
  /** Why the entry was not taken. */
  readonly complaint?: string;
  /** Where an edit was just made, or taken back. */
  readonly edited?: Box | undefined;
}

const UNDO = /^u$/i;

export function isCorrection(entry: string): boolean {
  return UNDO.test(entry) || instructionIn(entry)[0] === EDIT;
}

/** Plays an entry: a ball, `u`, or an instruction. */
export function move(before: Lane, entry: string): Reaction {
  try {
    if (UNDO.test(entry)) return undo(before);
    const [instruction, text = ""] = instructionIn(entry);
    const lane = instruction ? instruction.apply(before, text) : throwBall(before, entry);
    const change = lane.latest as Change;
    return { lane, news: newsOf(change), edited: editedBy(change) };
  } catch (error) {
    if (!(error instanceof BowlingError || error instanceof Refusal)) throw error;
    return { lane: before, complaint: error.message };
  }
}

/** The marks that can be thrown now, from the best to a foul. */
export function legalMarks({ game }: Bowler): string[] {
  const standing = game.next?.standing ?? 0;
  const counts = Array.from({ length: standing + 1 }, (_, left) => standing - left);
  return [...counts, "F"].map((ball) => lastMark(roll(game, ball)));
}

export function question(lane: Lane, { name, game }: Bowler): string {
  return `${loneBowler(lane) ? "Next is" : `${name} is up:`} ${nextBall(game)}`;
}

function throwBall(lane: Lane, entry: string): Lane {
  const up = whoIsUp(lane);
  if (!up) throw new Refusal("The game is over. Enter saves it.");
  return bowl(lane, up, tidyCell(entry));
}

function undo({ latest }: Lane): Reaction {
  if (!latest) throw new Refusal("There is no ball to take back.");
  return { lane: latest.before, news: newsOfUndoing(latest), edited: editedBy(latest) };
}

function editedBy({ kind, now, frame = 0 }: Change): Box | undefined {
  return kind === "edit" ? { name: now.name, frame } : undefined;
}
