// What a driver is asked, and what it replies. docs/drivers.md describes it for a driver's author.
import { type Argument, type Call, callsIn, type Step, usesOf } from "../calls/call.js";
import type { Member } from "../calls/member.js";
import type { Answer } from "../games/answer.js";
import type { Input } from "../games/spellings.js";

export const MADE = "<made>";

/** A plain value, or a list of values. */
export type Value = number | string | null | readonly Value[] | Made;

/** What some moves make, starting from the nth loaded target. */
export type Made = readonly [typeof MADE, target: number, moves: readonly Move[]];

/** A member is used once for each list of arguments. After `take`, its result is the new subject. */
type Move = readonly [id: string, after: "take" | "stay", uses: readonly (readonly Value[])[]];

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
  function filled([argument, inHand]: readonly [Argument, Held]): Value {
    if (argument.kind === "constant") return argument.value;
    if (argument.kind === "made") return filledIn(argument.call, inHand, targets);
    if (argument.kind === "held") return inHand;
    return (inHand as readonly Held[]).map((item) => filled([argument.of, item]));
  }

  const moves: Move[] = [];
  for (const step of call.steps) {
    const after = step.stays ? "stay" : "take";
    if (isGivenEachItem(step)) {
      moves.push([step.member.id, after, (held as readonly Held[]).map((item) => [item])]);
      continue;
    }
    const uses = usesOf(step, held);
    if (!step.overloads)
      moves.push([step.member.id, after, uses.map(({ args }) => args.map(filled))]);
    else for (const { member, args } of uses) moves.push([member.id, after, [args.map(filled)]]);
  }
  return [MADE, targets.indexOf(call.target), moves];
}

/** The commonest step of all, `roll(pins)`, comes to some 35,000 uses in a check. */
function isGivenEachItem({ each, portion, args }: Step): boolean {
  return each === true && !portion && args.length === 1 && args[0]?.kind === "held";
}

/** A reply is any number of members, and then its end. Each is a line of fields between tabs. */
export function readReplyLine(line: string): Member | Omit<Reply, "members"> {
  const [tag, ...fields] = line.split("\t");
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
  const [type = "", declared] = returns.split(":");
  return {
    ...{ id, name, returns: type, needs: Number(needs), ...(declared && { declared }) },
    kind: oneOf(kind, "holder", "new", "function", "value"),
    access: oneOf(access, "default", "public", "private", "borrowed"),
    arity: oneOf(arity, "fixed", "many", "loose"),
    parameters: rest.map((field) => {
      const [name = "", type = "", declared] = field.split(":");
      return { name, type, ...(declared && { declared }) };
    }),
  };
}

function notUnderstood(line: string): Error {
  return new Error(
    `This is a fault in tenpin-kata, and not in the solution: its driver said ${line}`,
  );
}
