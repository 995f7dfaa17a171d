// The games on one lane, as a value. A change gives a new lane, or throws a Refusal.

import { type Ball, type Game, newGame, roll } from "@tenpin/core";
import { FRAMES } from "../records/game-numbers.js";
import { findNamed } from "../records/names.js";
import { ONE_GAME, type Series } from "./series.js";

export const MOST_BOWLERS = 8;

export interface Bowler {
  readonly name: string;
  readonly game: Game;
  /** One who is late joined during this game. One who is leaving has finished it, and skips the next. */
  readonly attendance?: "late" | "leaving" | undefined;
}

export interface Lane {
  /** In the order that they bowl. */
  readonly bowlers: readonly Bowler[];
  readonly series: Series;
  /** The latest change, which leads back through all the others. */
  readonly latest?: Change;
}

export interface Change {
  readonly kind: "ball" | "edit" | "join" | "leave";
  /** The bowler as the change found them, and as it left them. */
  readonly was: Bowler;
  readonly now: Bowler;
  /** The frame of a ball or an edit, counted from 1. */
  readonly frame?: number;
  readonly before: Lane;
}

/** Why a change cannot be made. For a ball that cannot be, the core throws a BowlingError. */
export class Refusal extends Error {}

/** Balls that the games already hold are replayed in turn, so that they too can be taken back. */
export function startLane(bowlers: readonly Bowler[], series = ONE_GAME): Lane {
  let lane: Lane = { bowlers: bowlers.map((bowler) => ({ ...bowler, game: newGame() })), series };
  for (let index = 0; index < FRAMES; index++) {
    for (const [place, { game }] of bowlers.entries()) {
      for (const ball of game.frames[index]?.balls ?? []) {
        lane = bowl(lane, lane.bowlers[place] as Bowler, ball);
      }
    }
  }
  return lane;
}

/** The lane once its games are saved. It has no bowlers if the series is over. */
export function nextLane({ bowlers, series }: Lane): Lane {
  const scores = bowlers.map(({ name, game }) => ({ name, score: game.total }));
  const saved = [...series.saved, scores];
  const staying = bowlers
    .filter(({ attendance }) => saved.length < series.games && attendance !== "leaving")
    .map(({ name }) => ({ name, game: newGame() }));
  return { bowlers: staying, series: { ...series, saved } };
}

/** The first of those who are furthest behind. Nobody, once every game is finished. */
export function whoIsUp({ bowlers }: Lane): Bowler | undefined {
  const frame = Math.min(...bowlers.map(({ game }) => game.next?.frame ?? FRAMES));
  const behind = bowlers.find(({ game }) => game.next?.frame === frame);
  if (behind?.attendance !== "late") return behind;
  // A newcomer cannot step up while someone else's frame is under way.
  return bowlers.find(({ game }) => (game.next?.ball ?? 1) > 1) ?? behind;
}

export function hasBegun({ game }: Bowler): boolean {
  return game.frames.length > 0;
}

/** The bowler who has the lane to themselves, if one does. */
export function loneBowler({ bowlers }: Lane): Bowler | undefined {
  return bowlers.length === 1 ? bowlers[0] : undefined;
}

export function laneTotal({ bowlers }: Lane): number {
  return bowlers.reduce((sum, { game }) => sum + game.total, 0);
}

export function bowl(lane: Lane, was: Bowler, ball: string | Ball): Lane {
  const game = roll(was.game, ball);
  return change(lane, { kind: "ball", frame: game.frames.length, was, now: { ...was, game } });
}

/** Puts other balls in a frame that has begun, and keeps all that follows. */
export function editFrame(lane: Lane, was: Bowler, frame: number, balls: string[]): Lane {
  const refuse = (cause: string): never => {
    throw new Refusal(`Frame ${frame}: ${cause}`);
  };
  const { frames } = was.game;
  const old = frames[frame - 1] ?? refuse(`${was.name} has not bowled it.`);
  const replay = (game: Game, some: Game["frames"]): Game =>
    some.flatMap(({ balls }) => balls).reduce(roll, game);

  let game = replay(newGame(), frames.slice(0, frame - 1));
  for (const ball of balls) {
    if (game.next?.frame !== frame) refuse("that is a ball too many.");
    game = roll(game, ball);
  }
  if (game.frames.at(-1)?.kind === "unfinished" && old.kind !== "unfinished") {
    refuse("that is a ball too few. Write both, with - for a miss.");
  }
  const now = { ...was, game: replay(game, frames.slice(frame)) };
  return change(lane, { kind: "edit", frame, was, now });
}

/** A newcomer bowls last, and is furthest behind until they have caught up. */
export function join(lane: Lane, name: string): Lane {
  const { bowlers } = lane;
  const namesake = findNamed(bowlers, name);
  if (namesake) throw new Refusal(`${namesake.name} is already on the lane.`);
  if (bowlers.length >= MOST_BOWLERS) {
    throw new Refusal(`A lane takes up to ${MOST_BOWLERS} bowlers.`);
  }
  if (!whoIsUp(lane)) throw new Refusal("The game is over, so nobody can join it. Enter saves it.");
  const now: Bowler = { name, game: newGame(), attendance: "late" };
  return change(lane, { kind: "join", was: now, now }, [...bowlers, now]);
}

/** A finished game stays on the lane, to be saved with the others. An unfinished one goes. */
export function leave(lane: Lane, was: Bowler): Lane {
  const leaving = { kind: "leave", was, now: { ...was, attendance: "leaving" } } as const;
  if (was.game.finished) return change(lane, leaving);
  if (loneBowler(lane)) throw new Refusal(`${was.name} is the only bowler. Ctrl-C stops the game.`);
  const others = lane.bowlers.filter((bowler) => bowler !== was);
  return change(lane, leaving, others);
}

function change(
  before: Lane,
  what: Omit<Change, "before">,
  bowlers = before.bowlers.map((bowler) => (bowler === what.was ? what.now : bowler)),
): Lane {
  return { bowlers, series: before.series, latest: { ...what, before } };
}
