// What a bowler can do next, and what to say about it.
import { type Game, newGame, roll } from "@tenpin/core";
import { ballsOf, enter } from "../records/entry.js";

export interface Turn {
  readonly game: Game;
  /** A frame's result, or that a ball was taken back. */
  readonly news?: string;
  /** Why the entry was not taken. */
  readonly complaint?: string;
}

/** The marks that can be thrown now, from the best to a foul. */
export function legalMarks(game: Game): string[] {
  if (!game.next) return [];
  const counts = Array.from({ length: game.next.standing + 1 }, (_, pins) => pins).reverse();
  return [...counts, "foul" as const].flatMap(
    (ball) => ballsOf(roll(game, ball)).at(-1)?.mark ?? [],
  );
}

/** Plays an entry: a ball, or `u` to take one back. */
export function move(game: Game, entry: string): Turn {
  if (entry.toLowerCase() === "u") return undo(game);
  if (game.finished) return { game, complaint: "The game is over. Enter saves it." };
  const after = enter(game, entry);
  if (typeof after === "string") return { game, complaint: after };
  return after.next?.frame === game.next?.frame
    ? { game: after }
    : { game: after, news: announce(after) };
}

function undo(game: Game): Turn {
  const balls = ballsOf(game);
  const last = balls.pop();
  if (!last) return { game, complaint: "There is no ball to take back." };
  const before = balls.reduce(
    (sofar, { pins, foul }) => roll(sofar, foul ? "foul" : pins),
    newGame(),
  );
  return { game: before, news: `Took back ${last.mark}. Score: ${before.total}` };
}

function announce({ frames, total }: Game): string {
  const { kind, score, bonus = [] } = frames.at(-1) ?? {};
  const pins = score === 1 ? "1 pin" : `${score} pins`;
  const extra = bonus.length > 0 ? `, then ${bonus.join(" and ")}` : "";
  return `Frame ${frames.length}: ${kind === "open" ? pins : kind}${extra}. Score: ${total}`;
}
