// Arguments that have none of the game in them.
import { type Argument, type Call, followedBy } from "../calls/call.js";
import type { Member, Parameter } from "../calls/member.js";
import { best } from "./best.js";
import { constructorsIn, constructorsOf, type Maker, namedFor } from "./makers.js";
import type { Subject } from "./subjects.js";

const BOWLER = "Ann";

const LAST_FRAME = 10;

/** A game is made with ten frames, ten pins or one bowler; and then told which bowler, or where to start or end. */
const NUMBERS = { inNew: [10, 1], inFunction: [0, 1, LAST_FRAME] };
/** Beside the game, or in a read, so many fillers are tried: enough for a name and each number. */
export const MOST_FILLERS = 1 + NUMBERS.inFunction.length;
const MOST_COMBINATIONS = 60;

/** The ways to call a member with nothing in hand, the likeliest first. */
export function fillings(member: Member, subjects: readonly Subject[], depth = 2): Argument[][] {
  const needed = member.parameters
    .slice(0, member.needs)
    .map((each) => fillers(each, member, subjects, depth));
  const [likeliest = [], ...rest] = product(needed);
  if (needed.length > 0 && likeliest.length === 0) return [];
  const [first] = member.kind === "new" && member.needs === 0 ? member.parameters : [];
  if (first) return [[], ...fillers(first, member, subjects, depth).map((filler) => [filler])];
  return [likeliest, ...(member.arity === "loose" && needed.length > 0 ? [[]] : []), ...rest];
}

/** The few of those that are tried for a read. To leave its argument out is one more. */
export function readFillings(member: Member, subjects: readonly Subject[]): Argument[][] {
  return fillings(member, subjects).slice(0, MOST_FILLERS + Number(member.arity === "loose"));
}

/** A chore is tried with every way of giving the game, so it gets only the likeliest, and the number of frames. */
export function choreFillings(member: Member, subjects: readonly Subject[]): Argument[][] {
  return fillings(member, subjects).filter((args, at) => at === 0 || args.some(isLastFrame));
}

/** A value with none of the game in it: a bowler's name, a helper, or a class to make its frames of. */
export function fillers(
  { name, type }: Parameter,
  taker: Member,
  subjects: readonly Subject[],
  depth = 1,
): Argument[] {
  const made = (call: Call): Argument => ({ kind: "made", call });
  const instances = (makers: readonly Maker[]): Argument[] =>
    makers.flatMap(({ subject, member }) =>
      (depth > 0 ? fillings(member, subjects, depth - 1).slice(0, 1) : []).map((args) =>
        made(followedBy(subject.call, { member, args })),
      ),
    );
  const numbers = (taker.kind === "new" ? NUMBERS.inNew : NUMBERS.inFunction).map(
    (value): Argument => ({ kind: "constant", value }),
  );
  if (type === "int") return numbers;
  if (type === "text") return [{ kind: "constant", value: BOWLER }];
  if (type === "[text]") return [{ kind: "constant", value: [BOWLER] }];
  if (type !== "?") return instances(constructorsOf(type, subjects));

  const constructors = constructorsIn(subjects).filter(
    ({ member }) => member.needs === 0 || member.arity === "loose",
  );
  const named = best(constructors, ({ subject }) => namedFor(name, subject))
    .filter(({ subject }) => namedFor(name, subject) > 0)
    .slice(0, 1);
  const asClass = ({ subject }: Maker): Argument => made(subject.call);
  const blank = ({ subject, member }: Maker): Argument =>
    made(followedBy(subject.call, { member, args: [] }));
  const forms = /^\p{Lu}/u.test(name) ? [asClass, blank] : [blank, asClass];
  return [
    ...forms.flatMap((form) => named.map(form)),
    { kind: "constant", value: BOWLER },
    ...numbers,
    ...(named.length === 0 ? constructors.map(asClass) : []),
  ];
}

/** A call that gives a function the last frame's number, as it would be if frames count from 0. */
export function countedFromZero({ target, steps }: Call): Call | undefined {
  const at = steps.findLastIndex(
    ({ member, args }) => member.kind === "function" && args.some(isLastFrame),
  );
  const step = steps[at];
  if (!step) return undefined;
  const args = step.args.map(
    (each): Argument => (isLastFrame(each) ? { kind: "constant", value: LAST_FRAME - 1 } : each),
  );
  return { target, steps: steps.with(at, { ...step, args }) };
}

function isLastFrame(argument: Argument): boolean {
  return argument.kind === "constant" && argument.value === LAST_FRAME;
}

/** Every way to take one from each list; those with the earliest items first. */
export function product<Item>(lists: readonly (readonly Item[])[]): Item[][] {
  const places = lists.reduce<number[][]>(
    (partial, list) =>
      partial
        .flatMap((chosen) => list.map((_, at) => [...chosen, at]))
        .sort((a, b) => sum(a) - sum(b))
        .slice(0, MOST_COMBINATIONS),
    [[]],
  );
  return places.map((chosen) => chosen.map((at, which) => lists[which]?.[at] as Item));
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
