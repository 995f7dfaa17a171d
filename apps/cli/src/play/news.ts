// What to say about a change to the lane.
import type { Game } from "@tenpin/core";
import { plural } from "../terminal/wording.js";
import { type Bowler, type Change, hasBegun, type Lane, loneBowler } from "./lane.js";

/** A ball is news only if it ends its frame. */
export function newsOf({ kind, frame = 0, was, now, before }: Change): string | undefined {
  switch (kind) {
    case "ball":
      if (now.game.next?.frame === frame) return undefined;
      return withScore(before, now, `Frame ${frame}: ${lastResult(now.game)}`);
    case "edit": {
      const [old, fresh] = [was, now].map(({ game }) => marksOf(game, frame).join(""));
      return withScore(before, now, `Frame ${frame} is now ${fresh}, not ${old}`);
    }
    case "join":
      return `${now.name} joins${before.bowlers.some(hasBegun) ? ", and catches up" : ""}.`;
    case "leave":
      if (was.game.finished) return `${was.name} leaves. The finished game will be saved.`;
      return `${was.name} leaves.${hasBegun(was) ? " The unfinished game is not saved." : ""}`;
  }
}

export function newsOfUndoing({ kind, frame, was, now, before }: Change): string {
  if (kind === "join") return `${was.name} does not join after all.`;
  if (kind === "leave") return `${was.name} stays after all.`;
  const what = kind === "ball" ? lastMark(now.game) : `the edit of frame ${frame}`;
  return withScore(before, was, `Took back ${what}`);
}

export function lastMark(game: Game): string {
  return marksOf(game, game.frames.length).at(-1) ?? "";
}

function withScore(lane: Lane, { name, game }: Bowler, what: string): string {
  return `${loneBowler(lane) ? "" : `${name}: `}${what}. Score: ${game.total}`;
}

function lastResult({ frames }: Game): string {
  const { kind, score = 0, bonus = [] } = frames.at(-1) ?? {};
  const extra = bonus.length > 0 ? `, then ${bonus.join(" and ")}` : "";
  return `${kind === "open" ? plural(score, "pin") : kind}${extra}`;
}

function marksOf({ frames }: Game, frame: number): string[] {
  return frames[frame - 1]?.balls.map(({ mark }) => mark) ?? [];
}
