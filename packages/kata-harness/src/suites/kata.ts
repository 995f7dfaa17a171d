import { cellsOf, wholeGame } from "../games/cells.js";
import type { Case } from "./case.js";
import examples from "./kata.json" with { type: "json" };

export const LINE_EXAMPLES = examples.lines.map(({ line }) => line);

export function kataSuite(): Case[] {
  const toCase = ({ name, line, score }: (typeof examples.lines)[number], ...less: string[]) => ({
    name,
    line,
    asks: [line, ...less].map(wholeGame).map(cellsOf),
    expected: score,
  });
  return [
    ...examples.lines.map((example) => toCase(example)),
    // A solution gives only totals. A frame's score is what the total loses when it is missed.
    ...examples.firstFrames.map((example) => toCase(example, example.line.replace(/^\S+/, "--"))),
    ...examples.games.map((example) => toCase(example)),
  ];
}
