// A score sheet has boxes that a game leaves empty: beside a strike, and for extra balls that were not earned.
// Code may want a miss in each, where its spelling has nothing.
import { isByBall } from "../../calls/call.js";
import type { Finding } from "../../diagnosis/finding.js";
import type { Cell } from "../../games/cells.js";
import { areKin, asText } from "../../games/spellings.js";
import type { Fitted } from "../entry.js";
import { PERFECT, STRIKE } from "../samples.js";
import type { Trials } from "../trials.js";
import { allowedBy, firstToMend, type Tested } from "./trying.js";

export interface Sheet {
  /** How many racks have a box beside a strike. */
  readonly racks: number;
  /** How many boxes it always has. */
  readonly boxes: number;
}

/** The extra balls share the tenth, or an eleventh frame, or have racks of their own. Their boxes may always be there. */
export const SHEETS: readonly Sheet[] = [9, 10, 12].flatMap((racks) => [
  { racks, boxes: 0 },
  { racks, boxes: racks + 12 },
]);
const NO_BALLS: Cell = { marks: "", pins: [] };

/**
 * An example of a sheet on which the call scores a finding's game, and which it needs to score every sample.
 * Code that merely reads past its last ball scores no strike there.
 */
export async function fullSheetFor(
  pick: Fitted,
  finding: Finding,
  tested: Tested,
  trials: Trials,
): Promise<string | undefined> {
  const { call, fit, spellings } = pick;
  // Whoever rolls a ball at a time is not filling in a sheet.
  if (isByBall(call, fit.spelling)) return undefined;
  const kin = spellings.filter((each) => areKin(each, fit.spelling));
  const sheets = kin.flatMap((spelling) =>
    SHEETS.map((sheet) => ({
      ...spelling,
      write: (cells: readonly Cell[]) => spelling.write(filled(cells, sheet, "-")),
      // Only a game with an open tenth shows the boxes that are always there.
      shown: sheet.boxes > 0 ? STRIKE : PERFECT,
    })),
  );
  const own = await firstToMend(allowedBy(tested, sheets, pick), pick, finding, trials);
  return own && asText(own.write(own.shown.cells));
}

/** A game on a sheet. Each box that it leaves empty has this mark, and counts no pins. */
export function filled(cells: readonly Cell[], { racks, boxes }: Sheet, mark: string): Cell[] {
  const withBox = ({ marks, pins }: Cell): Cell => ({ marks: marks + mark, pins: [...pins, 0] });
  const all = cells.map((cell, at) => (at < racks && cell.pins[0] === 10 ? withBox(cell) : cell));
  for (let count = all.flatMap(({ pins }) => pins).length; count < boxes; count++) {
    const isHalfFull = all.at(-1)?.pins.length === 1;
    all.push(withBox(isHalfFull ? (all.pop() as Cell) : NO_BALLS));
  }
  return all;
}
