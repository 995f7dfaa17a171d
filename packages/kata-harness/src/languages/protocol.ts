// What a driver is asked, and what it replies. docs/drivers.md describes it for a driver's author.
import type { Answer } from "../games/answer.js";

/**
 * One thing done to the subject, which at first is the loaded code. `use` calls or reads a member,
 * and the result is the new subject. `feed` calls one, and `each` calls it once for each value; the
 * subject stays. The arguments are the values, and then what each list of moves makes.
 */
export type Move = readonly [
  verb: "use" | "feed" | "each",
  id: string,
  values: readonly unknown[],
  made: readonly (readonly Move[])[],
];

export type Request =
  readonly ["load", target: string] | readonly ["members" | "score", moves: readonly Move[]];

export interface Parameter {
  readonly name: string;
  /** int, text, char, a list such as [int], the name of a class, or ? for anything. */
  readonly type: string;
}

export interface Member {
  /** A holder is a class, a module or a plain object; new is a class's constructor. */
  readonly kind: "holder" | "new" | "function" | "value";
  /** What a move calls it by. Overloads share a name, but not an id. */
  readonly id: string;
  readonly name: string;
  /** default: the default export; or, where there are none, what the file itself defines. */
  readonly access: "default" | "public" | "private";
  /** A type, or none. */
  readonly returns: string;
  /** How many arguments it must have, and whether it takes any number. */
  readonly needs: number;
  readonly variadic: boolean;
  readonly parameters: readonly Parameter[];
}

/** A reply is any number of members, then an answer. Each is a line of fields between tabs. */
export interface Reply {
  readonly members: readonly Member[];
  readonly answer: Answer;
}

export function readReplyLine(line: string): Member | Answer {
  const [tag, ...fields] = line.replace(/\r$/, "").split("\t");
  if (tag === "member") {
    const [kind, id, name, access, returns, needs, variadic, ...rest] = fields;
    const parameters = rest.map((field) => {
      const colon = field.indexOf(":");
      return { name: field.slice(0, colon), type: field.slice(colon + 1) };
    });
    const arity = { needs: Number(needs), variadic: variadic === "many" };
    return { kind, id, name, access, returns, ...arity, parameters } as Member;
  }
  const [text = "", where, ball] = fields;
  if (tag === "number") return { kind: "number", value: Number(text) };
  if (tag === "other") return { kind: "other", text };
  return {
    kind: "exception",
    text,
    ...(where && { where }),
    ...(Number(ball) > 0 && { ball: Number(ball) }),
  };
}
