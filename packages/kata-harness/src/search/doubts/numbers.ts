// A number beside the game is our guess. It may be meant to say something of that game, such as where its tenth starts.
import { type Argument, type Call, isNumber } from "../../calls/call.js";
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
  const { code, way, fit } = pick;
  const { args, each } = stepOfWay(pick);
  const at = args.findIndex(isNumber);
  if (each || at < 0 || isFatal(answer)) return undefined;
  for (let value = 0; value <= MOST_BALLS; value++) {
    const call = withArgument(pick, at, { kind: "constant", value });
    const given = await trials.answerTo(code, call, fit.spelling, cells);
    if (understands(given, gameOf(cells).total)) return way.parameters[at]?.name;
    if (isFatal(given)) break;
  }
  return undefined;
}

function withArgument(pick: Fitted, at: number, argument: Argument): Call {
  const { call } = pick;
  const step = stepOfWay(pick);
  const changed = { ...step, args: step.args.with(at, argument) };
  return { ...call, steps: call.steps.with(call.steps.indexOf(step), changed) };
}
