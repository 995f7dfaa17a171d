// One recursive rule: a value of a wanted type, out of the game, a frame, a ball or a name.
import {
  type Argument,
  argumentsIn,
  type Call,
  followedBy,
  HELD,
  isGuess,
  isSpread,
  type Step,
  stepGiving,
  stepsIn,
} from "../calls/call.js";
import { itemOf, type Member, type Parameter, takes } from "../calls/member.js";
import { fillers, MOST_FILLERS, product } from "./fillers.js";
import { type Maker, makersOf } from "./makers.js";
import { remembering } from "./remember.js";
import type { Subject } from "./subjects.js";

/** What is in hand. */
export interface Hand {
  readonly type: string;
  readonly holds: "game" | "frame" | "ball";
}

/** What the project offers to make arguments with. */
export interface Stock {
  readonly subjects: readonly Subject[];
  /** For a parameter of no declared type: the few constructors and functions that are worth trying. */
  makersFor(parameter: Parameter, hand: Hand): readonly Maker[];
  /** The few methods of something made that may feed it, or else that may finish it. */
  stepsOf(subject: Subject, withArguments: boolean): readonly Member[];
}

function itemIn({ type }: Hand): Hand | undefined {
  const item = itemOf(type);
  return item === undefined
    ? undefined
    : { type: item, holds: item === "int" || item === "char" ? "ball" : "frame" };
}

/** Each thing that is made, each constant and each chore is a guess; and so is an odd number of arguments. */
export function guessesIn(step: Step): number {
  const { arity, needs } = step.member;
  const parts = argumentsIn({ target: "", steps: [step] });
  const isOdd = isSpread(step) ? step.each || arity !== "many" : step.args.length < needs;
  const chores = stepsIn({ target: "", steps: [step] }).filter(
    ({ stays, args }) => stays && args.length === 0,
  );
  return parts.filter(isGuess).length + chores.length + Number(isOdd);
}

/** The ways to give a member what is in hand. `depth` is how many objects may be made, one in another. */
export function givings(
  member: Member,
  beside: readonly Member[],
  hand: Hand,
  stock: Stock,
  depth: number,
): Step[] {
  const slots = member.parameters.slice(0, Math.max(member.needs, 1));
  const inOne = slots.flatMap((slot, place) =>
    product(
      slots.map((other, at) =>
        at === place
          ? plainestFirst(values(slot, hand, stock, depth), member)
          : fillers(other, member, stock.subjects).slice(0, MOST_FILLERS),
      ),
    ),
  );
  const alone =
    member.arity === "loose" && slots.length > 1
      ? values(slots[0] as Parameter, hand, stock, depth).map((value) => [value])
      : [];
  return [
    ...[...inOne, ...alone].map((args) => ({ member, args })),
    ...spreads(member, beside, hand, stock, depth),
  ];
}

/** The ways to give a member all of what is in hand, or each item of it, for it to keep. */
export function feedings(
  member: Member,
  beside: readonly Member[],
  hand: Hand,
  stock: Stock,
  depth: number,
): Step[] {
  const item = itemIn(hand);
  const each = item ? givings(member, beside, item, stock, depth) : [];
  return [
    ...each.map((step): Step => ({ ...step, each: true, stays: true })),
    ...givings(member, beside, hand, stock, depth).map((step): Step => ({ ...step, stays: true })),
  ];
}

/** Only so many combinations are kept, and a constructor of three parameters has more than that. */
function plainestFirst(all: readonly Argument[], member: Member): Argument[] {
  return all
    .map((value) => ({ value, guesses: guessesIn({ member, args: [value] }) }))
    .sort((a, b) => a.guesses - b.guesses)
    .map(({ value }) => value);
}

/** Many makers want a value of the same kind, and each of its makers wants more. */
const remembered = remembering<readonly Argument[]>();

function values(
  parameter: Parameter,
  hand: Hand,
  stock: Stock,
  depth: number,
): readonly Argument[] {
  const question = [parameter.name, parameter.type, hand, depth];
  return remembered(stock, question, () => findValues(parameter, hand, stock, depth));
}

function findValues(parameter: Parameter, hand: Hand, stock: Stock, depth: number): Argument[] {
  const plain = takes(parameter.type, hand.type) ? [HELD] : [];
  const isDeclared = parameter.type !== "?";
  if (depth === 0 || (isDeclared && plain.length > 0)) return plain;

  const makers = isDeclared
    ? makersOf(parameter.type, stock.subjects)
    : stock.makersFor(parameter, hand);
  const made = makers.flatMap(({ field, ...maker }) =>
    madeWith(maker, hand, stock, isDeclared ? depth - 1 : 0).map((call) =>
      field ? followedBy(call, { member: field, args: [] }) : call,
    ),
  );
  const [item, wanted] = [itemIn(hand), isDeclared ? itemOf(parameter.type) : "?"];
  const items = item && wanted ? values({ ...parameter, type: wanted }, item, stock, depth) : [];
  return [
    ...plain,
    ...made.map((call): Argument => ({ kind: "made", call })),
    ...items.filter((of) => of !== HELD).map((of): Argument => ({ kind: "list", of })),
  ];
}

/** An object that holds what is in hand: it is made with that, or made and then fed it. */
function madeWith({ subject, member }: Maker, hand: Hand, stock: Stock, depth: number): Call[] {
  const direct = givings(member, subject.members, hand, stock, depth).map((step) =>
    followedBy(subject.call, step),
  );
  // A class may be offered by a file that imports it, and yet be made from the file that defines it.
  const blank = stock.subjects.find(
    ({ call, owner, isMade }) =>
      isMade &&
      owner?.name === (subject.owner ?? member).name &&
      call.steps.at(-1)?.member.id === member.id,
  );
  if (!blank) return direct;
  const fed = stock.stepsOf(blank, true).flatMap((feed) => feedings(feed, [], hand, stock, depth));
  const chores = hand.holds === "game" ? stock.stepsOf(blank, false) : [];
  return [
    ...direct,
    ...fed.map((step) => followedBy(blank.call, step)),
    ...direct.flatMap((call) => chores.map((chore) => followedBy(call, stepGiving(chore, [])))),
  ];
}

/** The balls of a frame, or all of a list, as an argument each. */
function spreads(
  member: Member,
  beside: readonly Member[],
  hand: Hand,
  stock: Stock,
  depth: number,
): Step[] {
  const item = itemIn(hand);
  const [first, second] = member.parameters;
  const isByBall = hand.holds === "frame" && second !== undefined && member.needs <= 3;
  if (!item || !first || !(member.arity === "many" || isByBall)) return [];
  const isAlike = ({ parameters }: Member): boolean =>
    parameters.slice(0, 3).every(({ type }) => type === first.type);
  if (!isAlike(member)) return [];
  const overloads = beside.filter(
    (other) => other.name === member.name && other.needs > 0 && isAlike(other),
  );
  const fewest =
    hand.holds === "frame" ? Math.min(member.needs, ...overloads.map(({ needs }) => needs)) : 0;
  return values(first, item, stock, first.type === "?" ? 0 : depth).flatMap((of) =>
    [...new Set(member.arity === "loose" ? [0, fewest] : [fewest])].map((least) => ({
      member,
      args: [{ kind: "spread", of, least }],
      ...(overloads.length > 1 && { overloads }),
    })),
  );
}
