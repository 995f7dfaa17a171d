import type { Fault } from "../problem.js";
import { clearance, isOver, type Position, points, START, step } from "../rules/position.js";
import { judge } from "../rules/referee.js";
import type { Ball, Frame, Game } from "./game.js";
import { type Mark, markFor } from "./mark.js";
import { wordObjection } from "./objections.js";

interface Box {
  readonly balls: Ball[];
  kind: Frame["kind"];
  readonly bonus: number[];
  score: number;
}

/** A score sheet that is filled in ball by ball, and then handed over as a Game. */
export class Sheet {
  at: Position = START;
  private readonly boxes: Box[] = [];
  private strikes = 0;
  private spares = 0;

  /** Writes a ball down; or leaves the sheet as it was, and says why. */
  add(mark: Mark | Fault): Fault | undefined {
    if ("code" in mark) return mark;
    const { at, boxes } = this;
    const pins = judge(at, mark.claim, mark.split);
    if (typeof pins !== "number") {
      const thrown = boxes.flatMap(({ balls }) => balls);
      return wordObjection(pins, mark, thrown, at.standing);
    }

    const cleared = clearance(at, pins);
    if (cleared === "strike") this.strikes++;
    if (cleared === "spare") this.spares++;
    if (at.ball === 1) boxes.push({ balls: [], kind: "unfinished", bonus: [], score: 0 });
    const box = boxes[at.frame - 1] as Box;
    const foul = mark.claim === "foul";
    box.balls.push({ pins, mark: markFor(pins, foul, cleared), foul, split: mark.split });
    if (!at.extra) {
      box.kind = cleared ?? (at.firstBall ? "unfinished" : "open");
      box.score += pins;
    }
    for (const { frame } of at.owed) {
      const earlier = boxes[frame - 1] as Box;
      earlier.bonus.push(pins);
      earlier.score += pins;
    }
    this.at = step(at, pins);
    return undefined;
  }

  toGame(): Game {
    const { at, strikes, spares } = this;
    let total = 0;
    const frames = this.boxes.map(({ balls, kind, bonus, score }, index): Frame => {
      total += score;
      const waiting = kind === "unfinished" || at.owed.some(({ frame }) => frame === index + 1);
      return waiting ? { balls, kind, bonus } : { balls, kind, bonus, score, total };
    });
    const finished = isOver(at);
    const game = { frames, total, max: total + bestFrom(at), strikes, spares, finished };
    if (finished) return game;
    return { ...game, next: { frame: at.frame, ball: at.ball, standing: at.standing } };
  }
}

function bestFrom(at: Position): number {
  return isOver(at) ? 0 : points(at, at.standing) + bestFrom(step(at, at.standing));
}
