// A number beside the game is our guess. It may be meant to say something of that game, such as where its tenth starts.
import { isNumber, withStep } from "../../calls/call.js";
import type { Finding } from "../../diagnosis/finding.js";
import { isFatal, understands } from "../../games/answer.js";
import { gameOf } from "../../games/cells.js";
import { type Fitted, stepOfWay } from "../entry.js";
import type { Trials } from "../trials.js";

const MOST_BALLS = 21;

/** The parameter for which another number gets a finding's game right. */
export async function numberThatMends(
  pick: Fitted,
  { cells, answer }: Finding,
  trials: Trials,
): Promise<string | undefined> {
  const { code, call, way, fit } = pick;
  const step = stepOfWay(pick);
  const at = step.args.findIndex(isNumber);
  if (step.each || at < 0 || isFatal(answer)) return undefined;
  for (let value = 0; value <= MOST_BALLS; value++) {
    const args = step.args.with(at, { kind: "constant", value });
    const given = await trials.answerTo(
      code,
      withStep(call, step, { ...step, args }),
      fit.spelling,
      cells,
    );
    if (understands(given, gameOf(cells).total)) return way.parameters[at]?.name;
    if (isFatal(given)) break;
  }
  return undefined;
}
