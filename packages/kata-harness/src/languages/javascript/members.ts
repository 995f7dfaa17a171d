// What a piece of JavaScript offers, found by looking at it.
import { isProxy } from "node:util/types";
import type { Member } from "../../calls/member.js";

// biome-ignore lint/suspicious/noExplicitAny: a solution's values can be anything at all
export type Theirs = any;

export interface Exports {
  readonly values: Record<string, Theirs>;
  readonly defaultValue: unknown;
}

export const CONSTRUCTOR = "<new>";
const BUILT_IN: unknown[] = [null, Object.prototype, Function.prototype, Array.prototype];

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;
const isPlain = (value: unknown): boolean =>
  isObject(value) && [Object.prototype, null].includes(Object.getPrototypeOf(value));
const isClassSyntax = (value: unknown): boolean => /^class\b/.test(String(value));

export function exportsOf(module: Theirs): Exports {
  const { default: outer, "module.exports": _, ...named } = module;
  // CommonJS arrives whole as the default export, and may have a `default` of its own.
  const { default: inner, ...more } = isPlain(outer) ? outer : { ...outer, default: outer };
  const values = { ...(isObject(inner) && inner === outer ? {} : more), ...named };
  if (inner && !Object.values(values).includes(inner)) {
    // jiti calls an anonymous default export _default.
    const name = typeof inner === "function" && inner.name.replace(/^_default$|^exports$/, "");
    values[name && !(name in values) ? name : "default"] = inner;
  }
  let defaultValue = inner;
  // Each game needs a new instance, so an exported instance stands for its class.
  for (const [name, value] of Object.entries<Theirs>(values)) {
    if (!isObject(value) || !isClass(value.constructor) || value.constructor.length > 0) continue;
    values[name] = value.constructor;
    if (value === inner) defaultValue = value.constructor;
  }
  return { values, defaultValue };
}

export function typeOf(value: unknown): string {
  if (value === undefined || value === null) return "none";
  if (Array.isArray(value)) return "[?]";
  const types: Record<string, string> = {
    number: "int",
    bigint: "int",
    string: "text",
    boolean: "boolean",
  };
  return types[typeof value] ?? "object";
}

export function membersOf(subject: Theirs, defaultValue: unknown): Member[] {
  if (Object(subject) !== subject || Array.isArray(subject)) return [];
  const own = propertiesOf(subject);
  const properties = new Map([...passedOn(subject, own), ...own]);
  const members = [...properties].flatMap(([name, { value, get }]): Member[] => {
    let access: Member["access"] = own.has(name) ? "public" : "borrowed";
    if (name.startsWith("_")) access = "private";
    if (value && value === defaultValue) access = "default";
    const member = {
      id: name,
      name,
      access,
      returns: "?",
      needs: 0,
      arity: "fixed",
      parameters: [],
    } as const;
    const holder = { ...member, kind: "holder", id: `${name}.` } as const;
    if (isPlain(value)) return [holder];
    if (typeof value !== "function") {
      return [{ ...member, kind: "value", returns: get ? "?" : typeOf(value) }];
    }
    if (value.prototype instanceof Error) return [];
    const declared = /^async\b|\bPromise\b|\.then\(/.test(String(value)) ? "async" : "";
    const call = { ...member, kind: "function", declared, ...signature(value) } as const;
    if (!isClass(value)) return [call];
    // Only a factory can be called without new.
    return isClassSyntax(value) || /\bthis\b/.test(String(value)) ? [holder] : [holder, call];
  });
  if (!isClass(subject)) return members;
  const made = {
    kind: "new",
    id: CONSTRUCTOR,
    name: "new",
    access: "public",
    returns: "?",
  } as const;
  return [{ ...made, ...constructorSignature(subject) }, ...members];
}

/** A class, or a function that is written to be one. */
function isClass(value: Theirs): boolean {
  if (typeof value !== "function" || !value.prototype || value.prototype instanceof Error)
    return false;
  const source = String(value);
  if (source.includes("[native code]")) return false;
  const isCapital = /^[A-Z]/.test(value.name);
  const hasMethods = Object.getOwnPropertyNames(value.prototype).length > 1;
  return (
    isClassSyntax(value) ||
    hasMethods ||
    (isCapital ? /\bthis\.\w+ *=/ : /\bthis\.\w+ *= *(?:function|(?:\([^()]*\)|\w+) *=>)/).test(
      source,
    )
  );
}

/** Inherited ones too, short of those that every object has. */
function propertiesOf(subject: unknown): Map<string, PropertyDescriptor> {
  if (BUILT_IN.includes(subject)) return new Map();
  const usual =
    typeof subject === "function"
      ? /^(?:prototype|name|length|arguments|caller)$/
      : /^constructor$/;
  const own = Object.entries(Object.getOwnPropertyDescriptors(subject)).filter(
    ([name]) => !usual.test(name),
  );
  return new Map([...propertiesOf(Object.getPrototypeOf(subject)), ...own]);
}

/** Nothing lists what a proxy gives, so it is asked for the names of what it holds. */
function passedOn(
  subject: Theirs,
  own: Map<string, PropertyDescriptor>,
): [string, PropertyDescriptor][] {
  if (!isProxy(subject)) return [];
  const held = [...own.values()].map(({ value }) => value).filter(isObject);
  return held
    .flatMap((each) => [...propertiesOf(each)])
    .filter(([name]) => answersTo(subject, name));
}

function answersTo(subject: Theirs, name: string): boolean {
  try {
    return subject[name] !== undefined;
  } catch {
    // A getter such as the score may fail until there is a game.
    return true;
  }
}

type Signature = Pick<Member, "needs" | "arity" | "parameters">;

/** `length` leaves out a parameter that has a default, so the source is asked as well. */
function signature(method: Theirs, source = String(method)): Signature {
  const [, bare, listed = ""] = /^(?:async\s+)?([\w$]+)\s*=>|\(([^)]*)/.exec(source) ?? [];
  const names = (bare ?? listed).split(",").filter((each) => each.trim() !== "");
  const count = Math.max(method.length, names.length, Number(/\barguments\b/.test(source)));
  return {
    needs: method.length,
    arity: listed.includes("...") || /\barguments\b/.test(source) ? "many" : "loose",
    parameters: Array.from({ length: count }, (_, at) => {
      return { name: /[\w$]+/.exec(names[at] ?? "")?.[0] ?? "", type: "?" };
    }),
  };
}

function constructorSignature(Class: Theirs): Signature {
  if (!isClassSyntax(Class)) return signature(Class);
  const source = /\bconstructor\s*\([^)]*\)/.exec(String(Class))?.[0];
  const parent = Object.getPrototypeOf(Class);
  return !source && isClass(parent) ? constructorSignature(parent) : signature(Class, source ?? "");
}
