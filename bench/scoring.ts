import { deepStrictEqual } from "node:assert";
import { createRequire } from "node:module";
import { format, type Game, parse, score } from "../packages/core/dist/esm/index.js";
import { type Comparison, race } from "./measure.js";

const bowling: (frames: string[]) => { cumulative: number }[] = createRequire(import.meta.url)(
  "bowling",
);

/** The textbook scorer, which checks nothing. */
function plainLoop(balls: number[]): number {
  let total = 0;
  for (let frame = 0, at = 0; frame < 10; frame++) {
    const first = balls[at] as number;
    const two = first + (balls[at + 1] as number);
    total += two >= 10 ? two + (balls[at + 2] as number) : two;
    at += first === 10 ? 1 : 2;
  }
  return total;
}

export function benchScoring(games: Game[]): Comparison[] {
  // Through JSON, so that strings and arrays are flat, as those read from a file are.
  const each = <Form>(write: (game: Game) => Form): Form[] =>
    JSON.parse(JSON.stringify(games.map(write)));
  const lines = each((game) => format(game));
  const cells = each((game) => format(game, "sheet").split(" "));
  const counts = each(({ frames }) => frames.flatMap(({ balls }) => balls.map(({ pins }) => pins)));
  const all = games.reduce((sum, { total }) => sum + total, 0);

  // Each has a loop of its own, since a shared one would be tuned for none of them.
  const times = race(15, {
    codes() {
      let sum = 0;
      for (const line of lines) for (let at = 0; at < line.length; at++) sum += line.charCodeAt(at);
      return sum;
    },
    scoreMarks() {
      let sum = 0;
      for (const line of lines) sum += score(line);
      deepStrictEqual(sum, all);
    },
    loop() {
      let sum = 0;
      for (const balls of counts) sum += plainLoop(balls);
      deepStrictEqual(sum, all);
    },
    scoreCounts() {
      let sum = 0;
      for (const balls of counts) sum += score(balls);
      deepStrictEqual(sum, all);
    },
    bowling() {
      let sum = 0;
      for (const frames of cells) sum += bowling(frames).at(-1)?.cumulative ?? 0;
      deepStrictEqual(sum, all);
    },
    parse() {
      let sum = 0;
      for (const line of lines) sum += parse(line).game.total;
      deepStrictEqual(sum, all);
    },
  });
  const row = (work: string, beside: string, ratio: number, target: string): Comparison => {
    return { work, beside, ratio, target };
  };
  return [
    row(
      "score on marks",
      "summing character codes",
      times.scoreMarks / times.codes,
      "at most 1.5x",
    ),
    row("score on pin counts", "a plain loop", times.scoreCounts / times.loop, "at most 2x"),
    row("parse", "npm's bowling", times.parse / times.bowling, "at most 1x"),
    row("npm's bowling", "score on marks", times.bowling / times.scoreMarks, "at least 40x"),
  ];
}
