// A row that has a ball or a frame to each column. Its other columns may hold numbers too, so it
// gets nothing unless something tells the balls from those.
import { isSpreadsheet, type TextFile } from "../file.js";
import { fitsAfterFrame, isByBall, type Reading, readCells, spanOf, valuesOf } from "../reading.js";
import { isBall } from "../scan.js";
import { type Stretch, wholeStretches } from "../stretches.js";
import type { Box } from "./boxes.js";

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
  const [totalled, ...others] = games.filter(hasTotal).map(({ reading }) => reading);
  if (others.some(({ game }) => game.total !== totalled?.game.total)) return undefined;
  if (totalled) return { ...totalled, agrees: true };

  const [game, rival] = games.filter(leavesNoMarks);
  if (!game) return games.length === 0 ? readFrames(boxes, source) : undefined;
  if (!isByBall(game.reading.values))
    return rival || mayFollowSlip(game) ? undefined : game.reading;
  // A sheet's first columns, such as a count of strikes and of spares, can pass for a frame.
  if (isSpreadsheet(file) && (rival || mayLackFrame(game))) return undefined;
  return game.before.length === 0 && !isBall(game.after[0]?.text ?? "") ? game.reading : undefined;
}

/** Any other column may hold it. One so low that it could be a ball must come next. */
function hasTotal({ reading, before, after }: Stretch<Box>): boolean {
  const total = `${reading.game.total}`;
  return valuesOf(isBall(total) ? after.slice(0, 1) : [...before, ...after]).includes(total);
}

/** A total that disagrees may be right, if the first frame's columns are empty or hold an error. */
const mayLackFrame = ({ reading, after }: Stretch<Box>): boolean =>
  after.length > 0 && fitsAfterFrame(reading);

/** The box before it may be its first frame, with a slip. */
const mayFollowSlip = ({ reading, before }: Stretch<Box>): boolean =>
  before.length > 0 && fitsAfterFrame(reading);

const leavesNoMarks = ({ before, after }: Stretch<Box>): boolean =>
  ![...before, ...after].some(({ isSure }) => isSure);

/** Frames that make no whole game, where marks show that no other column is at either end. */
function readFrames(boxes: readonly Box[], source: string): Reading | undefined {
  if (!boxes[0]?.isSure || isByBall(valuesOf(boxes))) return undefined;
  const end = boxes.findLastIndex(({ isSure }) => isSure) + 1;
  // A blank among them may be a frame that was left out.
  if (boxes.slice(1, end).some(({ followsBlank }) => followsBlank)) return undefined;
  const reading = read(boxes.slice(0, end), source);
  const next = boxes[end];
  return !next || reading.problem || next.value === `${reading.game.total}` ? reading : undefined;
}
