// Code may count on its caller to say where a frame ends. If it is not told, it adds up, and finds no spare.
import { isNumber, isSpread, type Step, stepGiving } from "../../calls/call.js";
import type { Member } from "../../calls/member.js";
import { understands } from "../../games/answer.js";
import type { Project } from "../code.js";
import { definitionsReached, type Fitted, isGivenCounts, stepOfWay } from "../entry.js";
import { SPARE } from "../samples.js";
import type { Trials } from "../trials.js";
import { unusedAmong } from "../uses.js";
import { codeOf } from "../words.js";
import { asksForABonus } from "./bonuses.js";

const SPLIT = /split|explode/i;

/** How it may want to be told, in words that follow "by". A strike, being one ball, may be right all the same. */
export async function markOfFrames(
  pick: Fitted,
  { sources }: Project,
  trials: Trials,
): Promise<string | undefined> {
  const findsNoSpare = pick.fit.probes.some(
    ({ sample, answer }) => sample === SPARE && understands(answer, SPARE.pins),
  );
  if (!findsNoSpare) return undefined;
  const step = await stepFor(pick, trials);
  // The other ways are not proved by trial, so they excuse only code that has a bonus to find.
  if (step || !sources.some((each) => asksForABonus(each.code, each))) return step;
  if (mayTakeItsPlace(pick)) return `another argument of ${pick.way.name}`;
  return splitsItsCounts(pick) ? "a text for each" : undefined;
}

/** A member that mends the spare, if it is called between frames or is given each second ball. */
async function stepFor(pick: Fitted, trials: Trials): Promise<string | undefined> {
  const { code, call, way, beside, fit } = pick;
  if (!isGivenCounts(pick)) return undefined;
  const at = call.steps.findIndex(({ each }) => each);
  // The search may have called it once, to start the game.
  const starts = call.steps.slice(0, at).flatMap(({ member, stays }) => (stays ? [member] : []));
  const members = [...starts, ...unusedAmong(beside, pick)].filter(({ needs }) => needs <= 1);

  for (const member of members) {
    const tried = { ...call, steps: call.steps.toSpliced(at, 1, ...spareMarkedBy(member, way)) };
    const answer = await trials.answerTo(code, tried, fit.spelling, SPARE.cells);
    if (understands(answer, SPARE.total)) return `a call of ${member.name}`;
  }
  return undefined;
}

function spareMarkedBy(member: Member, way: Member): Step[] {
  const takesABall = member.needs > 0;
  return SPARE.cells.flatMap(({ pins }, frame) => [
    ...(!takesABall && frame > 0 ? [stepGiving(member, [])] : []),
    ...pins.map((count, ball) => stepGiving(takesABall && ball > 0 ? member : way, [count])),
  ]);
}

/** Each ball or frame may be meant to come with its place in the game, as in roll(frame, pins). A bowler's name is none. */
export function mayTakeItsPlace(pick: Fitted): boolean {
  const step = stepOfWay(pick);
  if (!step.each || isSpread(step)) return false;
  return pick.way.parameters.some((_, at) => {
    const argument = step.args[at];
    return !argument || isNumber(argument);
  });
}

/** It is given counts, and takes each for a frame's text, such as "7,3". */
function splitsItsCounts(pick: Fitted): boolean {
  return pick.fit.spelling.type === "[int]" && SPLIT.test(codeOf(definitionsReached(pick)));
}
