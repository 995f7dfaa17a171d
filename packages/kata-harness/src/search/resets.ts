// Code may keep its game outside the object that is made, and have its caller reset it. A trial never
// shows that, since each is made in newly loaded code.
import { keepsState, stepGiving } from "../calls/call.js";
import { understands } from "../games/answer.js";
import { type Fitted, stepOfWay } from "./entry.js";
import type { Setting } from "./fitting.js";
import { OPEN, SHORT_OPEN } from "./samples.js";
import { isRightOn } from "./spelling.js";
import { testCodeOf } from "./tested.js";
import { unusedAmong } from "./uses.js";
import { mentions } from "./words.js";

/** Adds a step before the game, if tests take it and a second game is right only with it. */
export async function withItsReset(pick: Fitted, { project, trials }: Setting): Promise<Fitted> {
  const { code, call, beside, fit } = pick;
  const tests = testCodeOf(pick, project);
  const members = unusedAmong(beside, pick).filter(
    ({ name, needs }) => needs === 0 && mentions(tests, name),
  );
  if (members.length === 0 || keepsState(call) || !isRightOn(fit, OPEN)) return pick;

  const games = [SHORT_OPEN, OPEN].map(({ cells }) => fit.spelling.write(cells));
  const second = await trials.afterOthers(code, call, games);
  // Where the first game dies, each step that is tried would cost the same death again.
  if (second.kind === "unasked" || understands(second, OPEN.total)) return pick;
  const at = call.steps.indexOf(stepOfWay(pick));
  for (const member of members) {
    const reset = { ...call, steps: call.steps.toSpliced(at, 0, stepGiving(member, [])) };
    if (understands(await trials.afterOthers(code, reset, games), OPEN.total))
      return { ...pick, call: reset };
  }
  return pick;
}
