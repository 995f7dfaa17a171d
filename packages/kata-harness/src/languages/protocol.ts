// What a driver is asked, and what it replies. docs/drivers.md describes it for a driver's author.
import { type Argument, type Call, callsIn } from "../calls/call.js";
import type { Member } from "../calls/member.js";
import type { Answer } from "../games/answer.js";
import type { Input } from "../games/spellings.js";

export const MADE = "<made>";

/** A plain value, or a list of values. */
export type Value = number | string | readonly Value[] | Made;

/** What some moves make, starting from the nth loaded target. */
export type Made = readonly [typeof MADE, target: number, moves: readonly Move[]];

/** A member is used once for each list of arguments. After `take`, its result is the new subject. */
export type Move = readonly [
  id: string,
  after: "take" | "stay",
  uses: readonly (readonly Value[])[],
];

export type Request =
  readonly ["load", ...targets: string[]] | readonly ["members" | "score", Made];

export interface Reply {
  readonly members: readonly Member[];
  readonly answer: Answer;
  /** The type of what came back, if anything did. */
  readonly type?: string;
  /** The driver could not do as it was asked. That is never the solution's fault. */
  readonly isOurFault?: true;
}

type Held = Input | number;

export function targetsOf(call: Call): string[] {
  return [...new Set(callsIn(call).map(({ target }) => target))];
}

/** A call with a game filled in. `targets` are those that the driver has loaded. */
export function filledIn(call: Call, held: Held, targets: readonly string[]): Made {
  // This runs for every ball of every game, where loops are several times quicker than flatMap.
  function fill(args: readonly Argument[], inHand: Held): Value[] {
    const values: Value[] = [];
    for (const argument of args) {
      if (argument.kind === "held") values.push(inHand);
      else if (argument.kind === "constant") values.push(argument.value);
      else if (argument.kind === "made") values.push(filledIn(argument.call, inHand, targets));
      else if (argument.kind === "list") values.push(fillEach(argument.of, itemsOf(inHand)));
      else values.push(...fillEach(argument.of, padded(itemsOf(inHand), argument.least)));
    }
    return values;
  }
  function fillEach(argument: Argument, items: readonly Held[]): Value[] {
    return items.flatMap((item) => fill([argument], item));
  }

  const moves: Move[] = [];
  for (const { member, args, each, stays, overloads } of call.steps) {
    const after = stays ? "stay" : "take";
    const uses = each ? itemsOf(held).map((item) => fill(args, item)) : [fill(args, held)];
    if (!overloads) moves.push([member.id, after, uses]);
    for (const values of overloads ? uses : []) {
      const { id } = overloads?.find(({ needs }) => needs === values.length) ?? member;
      moves.push([id, after, [values]]);
    }
  }
  return [MADE, targets.indexOf(call.target), moves];
}

function itemsOf(list: Held): readonly Held[] {
  return list as readonly Held[];
}

function padded(items: readonly Held[], least: number): Held[] {
  return [...items, ...Array<number>(Math.max(least - items.length, 0)).fill(0)];
}

/** A reply is any number of members, and then its end. Each is a line of fields between tabs. */
export function readReplyLine(line: string): Member | Omit<Reply, "members"> {
  const [tag, ...fields] = line.replace(/\r$/, "").split("\t");
  const [first = "", second = "", third] = fields;
  if (tag === "member") return readMember(fields);
  if (tag === "other") return { answer: { kind: "other", text: second }, type: first };
  if (tag === "fault") return { answer: { kind: "exception", text: first }, isOurFault: true };
  if (tag === "number" && Number.isFinite(Number.parseFloat(first))) {
    return { answer: { kind: "number", value: Number(first) }, type: "int" };
  }
  if (tag === "error") {
    const place = {
      ...(second && { where: second }),
      ...(Number(third) > 0 && { ball: Number(third) }),
    };
    return { answer: { kind: "exception", text: first, ...place } };
  }
  throw notUnderstood(line);
}

function readMember(fields: readonly string[]): Member {
  const [kind, id = "", name = "", access, returns = "", needs, arity, ...rest] = fields;
  const oneOf = <Word extends string>(field: string | undefined, ...words: Word[]): Word => {
    if (words.includes(field as Word)) return field as Word;
    throw notUnderstood(fields.join(" "));
  };
  return {
    ...{ id, name, returns, needs: Number(needs) },
    kind: oneOf(kind, "holder", "new", "function", "value"),
    access: oneOf(access, "default", "public", "private"),
    arity: oneOf(arity, "fixed", "many", "loose"),
    parameters: rest.map((field) => {
      const colon = field.indexOf(":");
      return { name: field.slice(0, colon), type: field.slice(colon + 1) };
    }),
  };
}

function notUnderstood(line: string): Error {
  return new Error(
    `This is a fault in tenpin-kata, and not in the solution: its driver said ${line}`,
  );
}
