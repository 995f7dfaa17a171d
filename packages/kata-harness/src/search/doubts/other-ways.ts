// A call gives every ball to one member. Its author may have another for a strike, or for a spare.
import { type Call, stepGiving } from "../../calls/call.js";
import type { Member } from "../../calls/member.js";
import { understands } from "../../games/answer.js";
import type { Cell } from "../../games/cells.js";
import { choresIn, type Fitted, stepOfWay } from "../entry.js";
import { SPARE, STRIKE } from "../samples.js";
import { speaksOfBonuses } from "../scorers.js";
import type { Trials } from "../trials.js";
import { unusedAmong } from "../uses.js";

/** Each of these games starts with what it is named for. */
const GAMES = [
  [/strike/i, STRIKE],
  [/spare/i, SPARE],
] as const;

/** A member that nothing uses, through which a strike or a spare is scored rightly where the call gets it wrong. */
export async function otherWayIn(candidate: Fitted, trials: Trials): Promise<string | undefined> {
  const { code, call, beside, fit } = candidate;
  if (!stepOfWay(candidate).each) return undefined;

  async function scores(tried: Call, cells: readonly Cell[], total: number): Promise<boolean> {
    return understands(await trials.answerTo(code, tried, fit.spelling, cells), total);
  }

  // The search may have taken such a member for a chore.
  const chores = choresIn(candidate).filter(({ member }) => speaksOfBonuses({ code: member.name }));
  const plain = { ...call, steps: call.steps.filter((step) => !chores.includes(step)) };
  const unused = unusedAmong(beside, { ...candidate, call: plain });

  for (const [name, { cells, total }] of GAMES) {
    const [first, ...rest] = cells as [Cell, ...Cell[]];
    for (const member of unused.filter((each) => name.test(each.name))) {
      const isWayIn =
        (await scores(startedWith(member, first, plain), rest, total)) &&
        !(await scores(plain, cells, total));
      if (isWayIn) return member.name;
    }
  }
  return undefined;
}

/** Before the game, a member is given as many of a frame's balls as it needs. */
function startedWith(member: Member, { pins }: Cell, { target, steps }: Call): Call {
  const step = stepGiving(member, [...pins, 0].slice(0, member.needs));
  const at = steps.findIndex(({ each }) => each);
  return { target, steps: steps.toSpliced(at, 0, step) };
}
