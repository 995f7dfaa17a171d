// After ten frames, the extra balls may have a method of their own, or one each.
import { type Argument, followedBy, HELD, type Step } from "../calls/call.js";
import { type Member, takes } from "../calls/member.js";
import type { Portion } from "../calls/portion.js";
import { hasExtraBallsApart } from "../games/spellings.js";
import type { Opening } from "./shapes.js";

const BOTH: Argument = { kind: "spread", of: HELD, least: 2 };

/** An opening that is fed frames, with each way in which these members could take the extra balls. */
export function withExtraBalls(opening: Opening, members: readonly Member[]): Opening[] {
  const { call, guesses } = opening;
  const feed = call.steps.at(-1) as Step;
  const spellings = opening.spellings.filter(hasExtraBallsApart);
  if (!feed.each || !feed.stays || spellings.length === 0) return [];
  const frames = { ...call, steps: call.steps.with(-1, { ...feed, portion: "each frame" }) };
  return endings(members).map((steps) => ({
    ...opening,
    call: followedBy(frames, ...steps),
    spellings,
    guesses: guesses + 1,
  }));
}

function endings(members: readonly Member[]): Step[][] {
  const taking = (...types: string[]): Member[] =>
    members.filter(
      ({ parameters }) =>
        parameters.length === types.length &&
        parameters.every(({ type }, at) => takes(type, types[at] as string)),
    );
  const step = (member: Member, portion: Portion, argument = HELD): Step => {
    return { member, args: [argument], each: true, stays: true, portion };
  };
  const singles = taking("int");
  return [
    ...taking("int", "int").map((member) => [step(member, "the extra balls", BOTH)]),
    ...taking("[int]").map((member) => [step(member, "the extra balls")]),
    ...singles.flatMap((first, at) =>
      singles
        .slice(at + 1)
        .map((second) => [
          step(first, "the first extra ball"),
          step(second, "the second extra ball"),
        ]),
    ),
    ...singles.map((member) => [step(member, "each extra ball")]),
  ];
}
