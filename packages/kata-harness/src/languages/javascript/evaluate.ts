// Carries out a request on loaded JavaScript.
import { LAST_ITEM } from "../../calls/member.js";
import { MADE, type Made, type Reply, type Value } from "../protocol.js";
import { answerFrom, answerFromThrow } from "./answer.js";
import { CONSTRUCTOR, type Exports, membersOf, type Theirs, typeOf } from "./members.js";

export async function evaluate(
  want: "members" | "score",
  request: Made,
  loaded: readonly Exports[],
): Promise<Reply> {
  let ball = 0;

  async function make(value: Value): Promise<Theirs> {
    if (isPlain(value)) return value;
    if ((value as Made)[0] !== MADE) return makeAll(value as readonly Value[]);
    const [, target, moves] = value as Made;
    let subject: Theirs = loaded[target]?.values;
    for (const [id, after, uses] of moves) {
      let count = 0;
      for (const values of uses) {
        if (uses.length > 1) ball = ++count;
        let result = use(subject, id, isPlain(values) ? values : await makeAll(values));
        if (result?.then) result = await result;
        if (after === "take") subject = result;
      }
      if (uses.length > 1) ball = 0;
    }
    return subject;
  }

  async function makeAll(values: readonly Value[]): Promise<unknown[]> {
    const made: unknown[] = [];
    for (const value of values) made.push(await make(value));
    return made;
  }

  try {
    const subject = await make(request);
    const members = want === "members" ? membersOf(subject, loaded[0]?.defaultValue) : [];
    return { members, answer: answerFrom(subject), type: typeOf(subject) };
  } catch (error) {
    return {
      members: [],
      answer: { ...answerFromThrow(error, import.meta.url), ...(ball > 0 && { ball }) },
    };
  }
}

function isPlain(value: Value): boolean {
  return !Array.isArray(value) || (value[0] !== MADE && value.every(isPlain));
}

function use(subject: Theirs, id: string, args: readonly unknown[]): Theirs {
  if (id === CONSTRUCTOR) return new subject(...args);
  if (id === LAST_ITEM.id) return subject.at(-1);
  // The id of a holder ends in a dot, since a function that is a class too is listed as both.
  if (id.endsWith(".")) return subject[id.slice(0, -1)];
  const member = subject[id];
  return typeof member === "function" || args.length > 0 ? subject[id](...args) : member;
}
