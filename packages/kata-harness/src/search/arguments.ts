// One recursive rule: a value of a wanted type, out of the game, a frame, a ball or a name.
import { type Argument, type Call, followedBy, HELD, type Step } from "../calls/call.js";
import {
  itemOf,
  type Member,
  mayBeObject,
  type Parameter,
  shortName,
  takes,
} from "../calls/member.js";
import type { Subject } from "./subjects.js";
import { best } from "./uses.js";

const BOWLER = "Ann";
/** A game has ten frames and ten pins, and ours has one bowler. */
const COUNTS = [10, 1];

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

export interface Maker {
  readonly subject: Subject;
  readonly member: Member;
}

export function itemIn({ type }: Hand): Hand | undefined {
  const item = itemOf(type);
  return item === undefined
    ? undefined
    : { type: item, holds: item === "int" || item === "char" ? "ball" : "frame" };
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
          ? values(slot, hand, stock, depth)
          : fillers(other, stock.subjects).slice(0, 2),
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

/** The ways to call a member with nothing in hand, the likeliest first. */
export function fillings(member: Member, subjects: readonly Subject[], depth = 2): Argument[][] {
  const needed = member.parameters
    .slice(0, member.needs)
    .map((each) => fillers(each, subjects, depth));
  const [likeliest = [], ...rest] = product(needed);
  if (needed.length > 0 && likeliest.length === 0) return [];
  const [first] = member.kind === "new" && member.needs === 0 ? member.parameters : [];
  if (first) return [[], ...fillers(first, subjects, depth).map((filler) => [filler])];
  return [likeliest, ...(member.arity === "loose" && needed.length > 0 ? [[]] : []), ...rest];
}

function values(parameter: Parameter, hand: Hand, stock: Stock, depth: number): Argument[] {
  const plain = takes(parameter.type, hand.type) ? [HELD] : [];
  const isDeclared = parameter.type !== "?";
  if (depth === 0 || (isDeclared && plain.length > 0)) return plain;

  const makers = isDeclared
    ? makersOf(parameter.type, stock.subjects)
    : stock.makersFor(parameter, hand);
  const made = makers.flatMap((maker) => madeWith(maker, hand, stock, isDeclared ? depth - 1 : 0));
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
  const blank = stock.subjects.find(
    ({ call, isMade }) => isMade && call.steps.at(-1)?.member === member,
  );
  if (!blank) return direct;
  const fed = stock.stepsOf(blank, true).flatMap((feed) => feedings(feed, [], hand, stock, depth));
  const chores = hand.holds === "game" ? stock.stepsOf(blank, false) : [];
  return [
    ...direct,
    ...fed.map((step) => followedBy(blank.call, step)),
    ...direct.flatMap((call) =>
      chores.map((chore) => followedBy(call, { member: chore, args: [], stays: true })),
    ),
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

/** A value with none of the game in it: a bowler's name, a helper, or a class to make its frames of. */
function fillers({ name, type }: Parameter, subjects: readonly Subject[], depth = 1): Argument[] {
  const made = (call: Call): Argument => ({ kind: "made", call });
  const instances = (makers: readonly Maker[]): Argument[] =>
    makers.flatMap(({ subject, member }) =>
      (depth > 0 ? fillings(member, subjects, depth - 1).slice(0, 1) : []).map((args) =>
        made(followedBy(subject.call, { member, args })),
      ),
    );
  const counts = COUNTS.map((value): Argument => ({ kind: "constant", value }));
  if (type === "int") return counts;
  if (type === "text") return [{ kind: "constant", value: BOWLER }];
  if (type === "[text]") return [{ kind: "constant", value: [BOWLER] }];
  if (type !== "?")
    return instances(makersOf(type, subjects).filter(({ member }) => member.kind === "new"));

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
    ...counts,
    ...(named.length === 0 ? constructors.map(asClass) : []),
  ];
}

/** How much a parameter, such as `board` or `frameClass`, has the name of a class: 2 for wholly, 1 for in part. */
export function namedFor(parameter: string, { owner }: Subject): number {
  const plain = (name: string): string => name.replaceAll("_", "").toLowerCase();
  const [wanted, name] = [plain(parameter), owner ? plain(shortName(owner)) : ""];
  if (wanted.length < 2 || name === "") return 0;
  return Number(name === wanted) + Number(name.endsWith(wanted) || wanted.startsWith(name));
}

export function constructorsIn(subjects: readonly Subject[]): Maker[] {
  return membersOf(subjects).filter(({ member }) => member.kind === "new");
}

export function membersOf(subjects: readonly Subject[]): Maker[] {
  return subjects.flatMap((subject) =>
    subject.members
      .filter(({ access }) => access !== "private")
      .map((member) => ({ subject, member })),
  );
}

/** The class itself comes before those that can stand for it. */
function makersOf(type: string, subjects: readonly Subject[]): Maker[] {
  if (!mayBeObject(type) && !itemOf(type)) return [];
  const isExact = ({ subject }: Maker): boolean =>
    subject.owner !== undefined && shortName(subject.owner) === type;
  return membersOf(subjects)
    .filter(({ subject, member }) =>
      member.kind === "new"
        ? subject.owner?.parameters.some((each) => each.type === type)
        : member.kind === "function" && member.returns === type && member.parameters.length > 0,
    )
    .sort((a, b) => Number(isExact(b)) - Number(isExact(a)));
}

/** Every way to take one from each list; those with the earliest items first. */
function product<Item>(lists: readonly (readonly Item[])[]): Item[][] {
  const MOST = 60;
  const places = lists.reduce<number[][]>(
    (partial, list) =>
      partial
        .flatMap((chosen) => list.map((_, at) => [...chosen, at]))
        .sort((a, b) => sum(a) - sum(b))
        .slice(0, MOST),
    [[]],
  );
  return places.map((chosen) => chosen.map((at, which) => lists[which]?.[at] as Item));
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
