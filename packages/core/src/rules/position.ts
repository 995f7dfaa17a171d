export const FRAMES = 10;
export const PINS = 10;
const BONUS_BALLS = { strike: 2, spare: 1 };

/** All that the rules need to know before a ball is thrown. */
export interface Position {
  readonly frame: number;
  readonly ball: number;
  readonly standing: number;
  /** No ball has been thrown at this rack. After a miss ten pins stand, but not for a first ball. */
  readonly firstBall: boolean;
  /** All ten frames are bowled, so a ball counts only as a bonus. */
  readonly extra: boolean;
  /** The strikes and spares that are still waiting for bonus balls. */
  readonly owed: readonly { readonly frame: number; readonly balls: number }[];
}

export const START: Position = {
  frame: 1,
  ball: 1,
  standing: PINS,
  firstBall: true,
  extra: false,
  owed: [],
};

export type Clearance = "strike" | "spare";

/** What to call a ball that leaves no pin standing. */
export function clearance(at: Position, pins: number): Clearance | undefined {
  if (pins < at.standing) return undefined;
  return at.firstBall ? "strike" : "spare";
}

/** What a ball adds to the score: once for its own frame, and once for each that is owed it. */
export function points(at: Position, pins: number): number {
  return pins * (at.owed.length + (at.extra ? 0 : 1));
}

export function isOver(at: Position): boolean {
  return at.extra && at.owed.length === 0;
}

/** The position after a legal ball. */
export function step(at: Position, pins: number): Position {
  const cleared = clearance(at, pins);
  const owed = [];
  for (const { frame, balls } of at.owed) if (balls > 1) owed.push({ frame, balls: balls - 1 });
  if (cleared && !at.extra) owed.push({ frame: at.frame, balls: BONUS_BALLS[cleared] });

  const rackDone = cleared !== undefined || !at.firstBall;
  const nextFrame = rackDone && at.frame < FRAMES;
  return {
    frame: nextFrame ? at.frame + 1 : at.frame,
    ball: nextFrame ? 1 : at.ball + 1,
    standing: rackDone ? PINS : at.standing - pins,
    firstBall: rackDone,
    extra: at.extra || (rackDone && !nextFrame),
    owed,
  };
}
