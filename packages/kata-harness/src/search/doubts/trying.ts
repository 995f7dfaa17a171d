// A doubt may make up spellings, and ask whether the solution was meant for one of them.
import type { Finding } from "../../diagnosis/finding.js";
import { isFatal, understands } from "../../games/answer.js";
import { type Cell, gameOf } from "../../games/cells.js";
import type { Spelling } from "../../games/spellings.js";
import type { Fitted } from "../entry.js";
import { SAMPLES } from "../samples.js";
import type { Trials } from "../trials.js";

/** The games that a project's tests write in the call's own spelling. */
export type Tested = readonly (readonly Cell[])[];

/** Tests rule out each spelling in which one of their games would look different. */
export function allowedBy<MadeUp extends Spelling>(
  tested: Tested,
  spellings: readonly MadeUp[],
  { fit }: Fitted,
): MadeUp[] {
  return spellings.filter(({ write }) =>
    tested.every((cells) => write(cells) === fit.spelling.write(cells)),
  );
}

/** The first in which the call scores a finding's game and every sample; unless it scores the samples without. */
export async function firstToMend<MadeUp extends Spelling>(
  spellings: readonly MadeUp[],
  { code, call, fit }: Fitted,
  { cells: failed, answer }: Finding,
  trials: Trials,
): Promise<MadeUp | undefined> {
  // A death is dear, so none is risked twice.
  let hasDied = [answer, ...fit.probes.map((each) => each.answer)].some(isFatal);

  async function scores(spelling: Spelling, cells: readonly Cell[]): Promise<boolean> {
    if (hasDied) return false;
    const given = await trials.answerTo(code, call, spelling, cells);
    hasDied = isFatal(given);
    return understands(given, gameOf(cells).total);
  }

  async function isFluentIn(spelling: Spelling): Promise<boolean> {
    for (const { cells } of SAMPLES) if (!(await scores(spelling, cells))) return false;
    return true;
  }

  if (spellings.length === 0 || (await isFluentIn(fit.spelling))) return undefined;
  for (const spelling of spellings)
    if ((await scores(spelling, failed)) && (await isFluentIn(spelling))) return spelling;
  return undefined;
}
