// A row that has a ball or a frame to each column. Its other columns may hold numbers too, so it
// gets nothing unless something tells the balls from those.
import { isRecords, isSpreadsheet, type TextFile } from "../file.js";
import { inPairs, isByBall, type Reading, readCells, spanOf, valuesOf } from "../reading.js";
import { isBall } from "../scan.js";
import { type Stretch, wholeStretches } from "../stretches.js";
import { type Box, toBox } from "./boxes.js";
import type { Column } from "./columns.js";

/** In bowler.txt a name and a date come first, and the score follows 21 balls. */
const RECORD = { firstBall: 2, score: 23 };

const read = (boxes: readonly Box[], source: string): Reading => ({
  ...readCells(source, spanOf(boxes), boxes),
  setting: "alone",
});

export function readRow(
  boxes: readonly Box[],
  source: string,
  file: TextFile,
): Reading | undefined {
  const games = wholeStretches(boxes, (some) => read(some, source));
  const totalled = games.find(hasTotal);
  if (totalled) return { ...totalled.reading, agrees: true };

  const [first, second] = games;
  if (!first) return readFrames(boxes, source);
  // A sheet's first columns, such as a count of strikes and of spares, can pass for a frame.
  const hasRival = second && (isSpreadsheet(file) || !isByBall(first.reading.values));
  return leavesNoBall(first) && !hasRival ? first.reading : undefined;
}

/** A zero may stand before the total, for a third ball that was not thrown. */
function hasTotal({ reading, after }: Stretch<Box>): boolean {
  const [next, second] = valuesOf(after);
  const total = `${reading.game.total}`;
  return next === total || (next === "0" && second === total);
}

function leavesNoBall({ reading, before, after }: Stretch<Box>): boolean {
  if (!isByBall(reading.values)) return ![...before, ...after].some(({ isSure }) => isSure);
  return before.length === 0 && !isBall(after[0]?.text ?? "");
}

/** Frames that make no whole game, where marks show that no other column is at either end. */
function readFrames(boxes: readonly Box[], source: string): Reading | undefined {
  if (!boxes[0]?.isSure || isByBall(valuesOf(boxes))) return undefined;
  const end = boxes.findLastIndex(({ isSure }) => isSure) + 1;
  const reading = read(boxes.slice(0, end), source);
  const next = boxes[end];
  return !next || reading.problem || next.value === `${reading.game.total}` ? reading : undefined;
}

/** In bowler.txt every ball has its own column, so even an illegal game has its bounds. */
export function readRecord(
  columns: readonly Column[],
  source: string,
  file: TextFile,
): Reading | undefined {
  if (!isRecords(file) || !columns[RECORD.score]) return undefined;
  const balls = columns.slice(RECORD.firstBall, RECORD.score);
  const thrown = balls.flatMap(({ words }) => words);
  if (thrown.length === 0) return undefined;
  const textOf = ({ words }: Column) => (words.length > 0 ? toBox(words, source).text : "");
  const frames = inPairs(balls).map((frame) => ({ ...spanOf(frame), value: frame.map(textOf) }));
  return readCells(source, spanOf(thrown), frames);
}
