// A score sheet has boxes that a game leaves empty: beside a strike, and for extra balls that were not earned.
// Code may want a miss in each, where its spelling has nothing.
import { isByBall } from "../../calls/call.js";
import type { Finding } from "../../diagnosis/finding.js";
import { isFatal, understands } from "../../games/answer.js";
import { type Cell, gameOf } from "../../games/cells.js";
import { asText, type Spelling } from "../../games/spellings.js";
import type { Fitted } from "../entry.js";
import { PERFECT, SAMPLES, STRIKE } from "../samples.js";
import type { Trials } from "../trials.js";

interface Sheet {
  /** How many racks have a box beside a strike. */
  readonly racks: number;
  /** How many boxes it always has. */
  readonly boxes: number;
}

/** The extra balls share the tenth, or an eleventh frame, or have racks of their own. Their boxes may always be there. */
const SHEETS: readonly Sheet[] = [9, 10, 12].flatMap((racks) => [
  { racks, boxes: 0 },
  { racks, boxes: racks + 12 },
]);
const BARE: Sheet = { racks: 0, boxes: 0 };
const NO_BALLS: Cell = { marks: "", pins: [] };

/**
 * An example of a sheet on which the call scores a finding's game, and which it needs to score every sample.
 * Code that merely reads past its last ball scores no strike there.
 */
export async function fullSheetFor(
  { code, call, fit, spellings }: Fitted,
  { cells: failed, answer }: Finding,
  trials: Trials,
): Promise<string | undefined> {
  // Whoever rolls a ball at a time is not filling in a sheet.
  if (isByBall(call, fit.spelling)) return undefined;
  // A death is dear, so none is risked twice.
  let hasDied = [answer, ...fit.probes.map((each) => each.answer)].some(isFatal);

  async function scores(
    spelling: Spelling,
    cells: readonly Cell[],
    sheet: Sheet,
  ): Promise<boolean> {
    if (hasDied) return false;
    const given = await trials.answerTo(code, call, spelling, filled(cells, sheet));
    hasDied = isFatal(given);
    return understands(given, gameOf(cells).total);
  }

  async function scoresAll(spelling: Spelling, sheet: Sheet): Promise<boolean> {
    for (const { cells } of SAMPLES) if (!(await scores(spelling, cells, sheet))) return false;
    return true;
  }

  if (await scoresAll(fit.spelling, BARE)) return undefined;
  const isKin = ({ type, alphabet }: Spelling): boolean =>
    type === fit.spelling.type && alphabet === fit.spelling.alphabet;
  for (const spelling of spellings.filter(isKin)) {
    for (const sheet of SHEETS) {
      const isMended =
        (await scores(spelling, failed, sheet)) && (await scoresAll(spelling, sheet));
      // Only a game with an open tenth shows the boxes that are always there.
      const shown = sheet.boxes > 0 ? STRIKE : PERFECT;
      if (isMended) return asText(spelling.write(filled(shown.cells, sheet)));
    }
  }
  return undefined;
}

function filled(cells: readonly Cell[], { racks, boxes }: Sheet): Cell[] {
  const all = cells.map((cell, at) => (at < racks && cell.pins[0] === 10 ? withMiss(cell) : cell));
  for (let count = all.flatMap(({ pins }) => pins).length; count < boxes; count++) {
    const isHalfFull = all.at(-1)?.pins.length === 1;
    all.push(withMiss(isHalfFull ? (all.pop() as Cell) : NO_BALLS));
  }
  return all;
}

function withMiss({ marks, pins }: Cell): Cell {
  return { marks: `${marks}-`, pins: [...pins, 0] };
}
