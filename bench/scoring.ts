import { deepStrictEqual } from "node:assert";
import { createRequire } from "node:module";
import { format, type Game, score } from "../packages/core/dist/esm/index.js";
import { type Comparison, race } from "./measure.js";

const bowling: (frames: string[]) => { cumulative: number }[] = createRequire(import.meta.url)(
  "bowling",
);

export function benchScoring(games: Game[]): Comparison[] {
  // Through JSON, so that every line is one flat string, as a line read from a file is.
  const lines: string[] = JSON.parse(JSON.stringify(games.map((game) => format(game))));
  const frameLists = games.map((game) => format(game, "sheet").split(" "));
  const theirs = (frames: string[]) => bowling(frames).at(-1)?.cumulative ?? 0;
  const totals = games.map(({ total }) => total);
  deepStrictEqual(
    lines.map((line) => score(line)),
    totals,
  );
  deepStrictEqual(frameLists.map(theirs), totals);

  const times = race(15, {
    floor() {
      let sum = 0;
      for (const line of lines) for (let at = 0; at < line.length; at++) sum += line.charCodeAt(at);
      return sum;
    },
    score() {
      let sum = 0;
      for (const line of lines) sum += score(line);
      return sum;
    },
    bowling() {
      let sum = 0;
      for (const frames of frameLists) sum += theirs(frames);
      return sum;
    },
  });
  return [
    {
      work: "score",
      beside: "summing character codes",
      ratio: times.score / times.floor,
      target: "at most 2x",
    },
    {
      work: "npm's bowling",
      beside: "score",
      ratio: times.bowling / times.score,
      target: "at least 40x",
    },
  ];
}
