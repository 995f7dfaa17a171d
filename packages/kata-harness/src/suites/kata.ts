import { cellsOf, wholeGame } from "../games.js";
import examples from "./kata.json" with { type: "json" };
import type { Trial } from "./trial.js";

export const LINE_EXAMPLES = examples.lines.map(({ line }) => line);

export function kataSuite(): Trial[] {
  const trial = ({ name, line, score }: (typeof examples.lines)[number], ...less: string[]) => ({
    name,
    line,
    asks: [line, ...less].map(wholeGame).map(cellsOf),
    expected: score,
  });
  return [
    ...examples.lines.map((example) => trial(example)),
    // A solution gives only totals. A frame's score is what the total loses when it is missed.
    ...examples.firstFrames.map((example) => trial(example, example.line.replace(/^\S+/, "--"))),
    ...examples.games.map((example) => trial(example)),
  ];
}
