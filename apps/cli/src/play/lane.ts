// The games on one lane, as a value. A change gives a new lane, or throws a BowlingError.
import { type Ball, BowlingError, type Game, newGame, roll } from "@tenpin/core";

export const MOST_BOWLERS = 8;
const FRAMES = 10;

export interface Bowler {
  readonly name: string;
  readonly game: Game;
}

export interface Lane {
  /** In the order that they bowl. */
  readonly bowlers: readonly Bowler[];
  /** The latest change, which leads back through all the others. */
  readonly latest?: Change;
}

export interface Change {
  readonly kind: "ball" | "edit";
  /** The frame that changed, counted from 1. */
  readonly frame: number;
  /** The bowler as the change found them, and as it left them. */
  readonly was: Bowler;
  readonly now: Bowler;
  readonly before: Lane;
}

/** Balls that the games already hold are replayed in turn, so that they too can be taken back. */
export function startLane(bowlers: readonly Bowler[]): Lane {
  let lane: Lane = { bowlers: bowlers.map(({ name }) => ({ name, game: newGame() })) };
  for (let index = 0; index < FRAMES; index++) {
    for (const [place, { game }] of bowlers.entries()) {
      for (const ball of game.frames[index]?.balls ?? []) {
        lane = bowl(lane, lane.bowlers[place] as Bowler, ball);
      }
    }
  }
  return lane;
}

/** The first of those who are furthest behind. Nobody, once every game is finished. */
export function whoIsUp({ bowlers }: Lane): Bowler | undefined {
  const frame = Math.min(...bowlers.map(({ game }) => game.next?.frame ?? FRAMES));
  return bowlers.find(({ game }) => game.next?.frame === frame);
}

export function hasBegun({ game }: Bowler): boolean {
  return game.frames.length > 0;
}

export function isShared({ bowlers }: Lane): boolean {
  return bowlers.length > 1;
}

export function laneTotal({ bowlers }: Lane): number {
  return bowlers.reduce((sum, { game }) => sum + game.total, 0);
}

export function bowl(lane: Lane, bowler: Bowler, ball: string | Ball): Lane {
  const game = roll(bowler.game, ball);
  return change(lane, { kind: "ball", frame: game.frames.length, was: bowler }, game);
}

/** Puts other balls in a frame that has begun, and keeps all that follows. */
export function editFrame(lane: Lane, bowler: Bowler, frame: number, balls: string[]): Lane {
  const refuse = (cause: string): never => {
    const message = `Frame ${frame}: ${cause}`;
    throw new BowlingError({ code: "frame-shape", message, start: 0, end: balls.length });
  };
  const { frames } = bowler.game;
  const old = frames[frame - 1] ?? refuse(`${bowler.name} has not bowled it.`);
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
  return change(lane, { kind: "edit", frame, was: bowler }, replay(game, frames.slice(frame)));
}

function change(before: Lane, what: Pick<Change, "kind" | "frame" | "was">, game: Game): Lane {
  const now = { name: what.was.name, game };
  const bowlers = before.bowlers.map((bowler) => (bowler === what.was ? now : bowler));
  return { bowlers, latest: { ...what, now, before } };
}
