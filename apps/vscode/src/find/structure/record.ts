// A row of bowler.txt. Each ball has its own column, so even an illegal game has its bounds.
import { inPairs, type Reading, readCells, spanOf } from "../reading.js";
import { toBox } from "./boxes.js";
import type { Column } from "./columns.js";

const BALLS = 21;

/** A row opens with a name and a date, which are never balls, whatever they look like. */
export const withoutNameAndDate = (columns: readonly Column[]): Column[] => columns.slice(2);

/** Reads the columns that follow the date. A heading, or a total with no balls, is no game. */
export function readRecord(columns: readonly Column[], source: string): Reading | undefined {
  const balls = columns.slice(0, BALLS);
  const thrown = balls.flatMap(({ words }) => words);
  const hasScore = columns[BALLS]?.words.every(({ kind }) => kind !== "word");
  if (!hasScore || thrown.length === 0) return undefined;
  const textOf = ({ words }: Column) => (words.length > 0 ? toBox(words, source).text : "");
  const frames = inPairs(balls).map((frame) => ({ ...spanOf(frame), value: frame.map(textOf) }));
  return readCells(source, spanOf(thrown), frames);
}
