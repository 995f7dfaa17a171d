// A call: how a game gets its score from someone's code, as a tree of plain data.
import { isOfBalls, type Spelling } from "../games/spellings.js";
import { type Member, shortName } from "./member.js";
import { PORTIONS, type Portion } from "./portion.js";

export interface Call {
  /** What the driver is to load. The first step is a member of that. */
  readonly target: string;
  readonly steps: readonly Step[];
}

export interface Step {
  readonly member: Member;
  readonly args: readonly Argument[];
  /** The step is taken once for each item of what is in hand. */
  readonly each?: true;
  /** With `each`: for these items of the game only. */
  readonly portion?: Portion;
  /** The next step is a member of the same thing as this one, and not of its result. */
  readonly stays?: true;
  /** Members of the same name, for a spread of more or fewer items. */
  readonly overloads?: readonly Member[];
}

/** At first the game is in hand. Within `each`, `list` and `spread`, one item of it is. */
export type Argument =
  | { readonly kind: "held" }
  | { readonly kind: "constant"; readonly value: string | number | readonly string[] }
  | { readonly kind: "made"; readonly call: Call }
  | { readonly kind: "list"; readonly of: Argument }
  /** An argument for each item, with zeros after them if there are fewer than `least`. */
  | { readonly kind: "spread"; readonly of: Argument; readonly least: number };

export const HELD: Argument = { kind: "held" };

export function followedBy(call: Call, ...steps: readonly Step[]): Call {
  return { target: call.target, steps: [...call.steps, ...steps] };
}

/** A step that gives a member these counts, whatever the game. */
export function stepGiving(member: Member, counts: readonly number[]): Step {
  return { member, args: counts.map((value) => ({ kind: "constant", value })), stays: true };
}

/** A call with a step in place of another, however deep that is. */
export function withStep(call: Call, old: Step, step: Step): Call {
  const changed = (argument: Argument): Argument => {
    if (argument.kind === "made") return { ...argument, call: withStep(argument.call, old, step) };
    return "of" in argument ? { ...argument, of: changed(argument.of) } : argument;
  };
  const steps = call.steps.map((each) =>
    each === old ? step : { ...each, args: each.args.map(changed) },
  );
  return { ...call, steps };
}

/** One use of a member. Each argument stands with what is in hand for it, and none is a spread. */
interface Use<Held> {
  readonly member: Member;
  readonly args: readonly (readonly [Argument, Held])[];
}

/** What a step comes to, with something in hand. */
export function usesOf<Held>(step: Step, held: Held): Use<Held>[] {
  const { member, args, each, portion, overloads } = step;
  const items = portion ? PORTIONS[portion](held as number[][]) : held;
  return (each ? (items as Held[]) : [held]).map((inHand) => {
    // This may run for every ball of every game, where loops are several times quicker than flatMap.
    const given: [Argument, Held][] = [];
    for (const argument of args) {
      if (argument.kind !== "spread") given.push([argument, inHand]);
      else
        for (const item of padded(inHand as Held[], argument.least))
          given.push([argument.of, item]);
    }
    return {
      member: overloads?.find(({ needs }) => needs === given.length) ?? member,
      args: given,
    };
  });
}

function padded<Item>(items: readonly Item[], least: number): Item[] {
  return [...items, ...Array(Math.max(least - items.length, 0)).fill(0)];
}

/** Every argument in a call, however deep. */
export function argumentsIn({ steps }: Call): Argument[] {
  return steps.flatMap(({ args }) => args.flatMap(argumentsOf));
}

/** An argument, and those within it. */
export function argumentsOf(argument: Argument): Argument[] {
  if (argument.kind === "made") return [argument, ...argumentsIn(argument.call)];
  return "of" in argument ? [argument, ...argumentsOf(argument.of)] : [argument];
}

/** It is a thing that is made or a constant, and so a guess. */
export function isGuess({ kind }: Argument): boolean {
  return kind === "made" || kind === "constant";
}

export function isNumber(argument: Argument): boolean {
  return argument.kind === "constant" && typeof argument.value === "number";
}

/** A call, and those that make its arguments. */
export function callsIn(call: Call): Call[] {
  return [call, ...argumentsIn(call).flatMap((each) => (each.kind === "made" ? [each.call] : []))];
}

/** Every step in a call, however deep. */
export function stepsIn(call: Call): Step[] {
  return callsIn(call).flatMap(({ steps }) => steps);
}

/** Its member is given each item as an argument of its own. */
export function isSpread({ args }: Step): boolean {
  return args[0]?.kind === "spread";
}

/** For each spread in a call, however deep, the members that it may go to. */
export function spreadsIn(call: Call): (readonly Member[])[] {
  return stepsIn(call)
    .filter(isSpread)
    .map(({ member, overloads = [member] }) => overloads);
}

/** The classes and functions that make a call's arguments. */
export function classesMadeBy(call: Call): string[] {
  return callsIn(call)
    .slice(1)
    .flatMap(({ steps }) => steps.slice(0, 1))
    .map(({ member }) => shortName(member));
}

/** Those of them that are filled with the whole game, and could come back as the result of a step. */
export function classesThatMayReturn({ steps }: Call): string[] {
  const lastResult = steps.findLastIndex(({ member, stays }) => !stays && member.kind !== "new");
  return steps
    .slice(0, lastResult + 1)
    .flatMap(({ each, args }) => (each ? [] : args))
    .filter((argument) => argumentsOf(argument).some(({ kind }) => kind === "held"))
    .flatMap((argument) => (argument.kind === "made" ? argument.call.steps.slice(0, 1) : []))
    .map(({ member }) => shortName(member));
}

export function membersIn(call: Call): Member[] {
  return stepsIn(call).map(({ member }) => member);
}

/** Whether a call feeds something that it has not made, so that only a new load starts a new game. */
export function keepsState({ steps }: Call): boolean {
  return steps.find(({ member }) => member.kind !== "holder")?.stays === true;
}

/** It gives a game a ball at a time, as a count or as a mark. */
export function isByBall({ steps }: Call, spelling: Spelling): boolean {
  return steps.some(({ each }) => each) && isOfBalls(spelling);
}
