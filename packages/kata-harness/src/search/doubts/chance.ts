// A chore is our guess. It may be how a simulator plays on, with balls that it draws at random.
import type { Finding } from "../../diagnosis/finding.js";
import { isFatal } from "../../games/answer.js";
import type { Project } from "../code.js";
import { choresIn, type Fitted } from "../entry.js";
import { SAMPLES } from "../samples.js";
import type { Trials } from "../trials.js";

export const CHANCE = /(?<![A-Za-z])[Rr]and(?:om|int|range)?(?![a-z])/;

/** A ball that is drawn from a full rack comes out the same in all of these less than once in a thousand times. */
const TRIES = 4;

/**
 * The names of a call's chores, if with them some game gets different totals, each from a fresh start.
 * It need not be the finding's game: a ball too many may go unseen in that, and still be why it fails.
 */
export async function choresThatMayDraw(
  pick: Fitted,
  finding: Finding,
  { sources }: Project,
  trials: Trials,
): Promise<string[]> {
  const { code, call, fit } = pick;
  const chores = choresIn(pick);
  const mayDraw = chores.length > 0 && sources.some((each) => CHANCE.test(each.code));
  if (!mayDraw || isFatal(finding.answer)) return [];
  for (const { cells } of [finding, ...SAMPLES]) {
    const totals = new Set<number>();
    for (let tries = 0; tries < TRIES; tries++) {
      const given = await trials.afterOthers(code, call, [fit.spelling.write(cells)]);
      if (isFatal(given)) return [];
      if (given.kind === "number") totals.add(given.value);
    }
    if (totals.size > 1) return chores.map(({ member }) => member.name);
  }
  return [];
}
