// Code may score a game in passes: the pins, say, and then the spares and the strikes. A call that leaves
// one out still adds up, and may even get a bonus right, so it would be blamed for what it never asked for.
import { type Call, stepGiving } from "../calls/call.js";
import type { Member } from "../calls/member.js";
import { isFatal } from "../games/answer.js";
import type { Candidate } from "./entry.js";
import { type Setting, withFit } from "./fitting.js";
import { addsUp, byMerit, changesBasics, inFull, isFluent } from "./spelling.js";
import type { Shortlist } from "./standing.js";
import { allowsStep, testCodeOf } from "./tested.js";
import { unusedAmong } from "./uses.js";

/**
 * Adds each of the `members` that proves to be a pass: it leaves open frames alone, and either gets
 * more games right or has a wrong bonus of its own. Where there are tests, only those that they name.
 */
export async function withEveryPass(
  candidate: Candidate,
  members: readonly Member[],
  shortlist: Shortlist,
  setting: Setting,
): Promise<Candidate> {
  const { code, fit, spellings, guesses } = candidate;
  if (!fit || !addsUp(fit) || isFluent(fit)) return candidate;
  // Each step that is tried would cost the same death again.
  if (fit.probes.some(({ answer }) => isFatal(answer))) return candidate;
  const tests = testCodeOf(candidate, setting.project);
  const leftOut = unusedAmong(members, candidate).filter(
    (member) => member.needs === 0 && allowsStep(tests, member),
  );
  for (const member of leftOut) {
    const call = withPass(candidate, member, shortlist);
    const after = await inFull(fit, setting.trials.asking(code, call));
    if (!addsUp(after) || !(byMerit(after, fit) < 0 || changesBasics(fit, after))) continue;
    const trials = await setting.trials.inEach(code, call, spellings);
    const longer = { ...candidate, call, trials, fit: after, guesses: guesses + 1 };
    // With the pass, another spelling may suit it better; but only a search that goes on can tell.
    const fitted = setting.trials.areOver ? longer : await withFit(longer, setting);
    return withEveryPass(fitted, members, shortlist, setting);
  }
  return candidate;
}

/** It comes between the game and the read, in its order among the other steps there. */
function withPass({ call, way, read }: Candidate, pass: Member, shortlist: Shortlist): Call {
  const given = call.steps.findIndex(({ member }) => member === way);
  const isLater = (member: Member): boolean =>
    member === read || (member.needs === 0 && shortlist([member, pass])[0] === pass);
  const at = call.steps.findIndex(({ member }, place) => place > given && isLater(member));
  return { ...call, steps: call.steps.toSpliced(at, 0, stepGiving(pass, [])) };
}
