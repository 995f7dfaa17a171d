// What a JavaScript module offers, found by looking at its exports.
import type { Member } from "../target.js";

// biome-ignore lint/suspicious/noExplicitAny: a solution's exports can be anything at all
export type Exported = any;

export interface Exports {
  readonly values: Map<string, Exported>;
  readonly defaultValue: unknown;
}

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;
const isPlain = (value: unknown) =>
  isObject(value) && [Object.prototype, null].includes(Object.getPrototypeOf(value));

export function exportsOf(module: Exported): Exports {
  const { default: outer, ...named } = module;
  // CommonJS arrives whole as the default export, and may have a `default` of its own.
  const { default: inner, ...more } = isPlain(outer) ? outer : { ...outer, default: outer };
  const values = new Map(
    Object.entries({ ...(isObject(inner) && inner === outer ? {} : more), ...named }),
  );
  values.delete("module.exports");
  if (inner && ![...values.values()].includes(inner)) {
    const name = typeof inner === "function" && inner.name;
    values.set(name && !values.has(name) ? name : "default", inner);
  }
  // Each game needs a new instance, so an exported instance stands for its class.
  for (const [name, value] of values) {
    if (isObject(value) && isClass(value.constructor)) values.set(name, value.constructor);
  }
  return { values, defaultValue: inner };
}

export function membersOf({ values, defaultValue }: Exports): Member[] {
  return [...values].flatMap(([owner, value]): Member[] => {
    const isDefault = value === defaultValue;
    const describe = (holder: unknown, instance: Member["instance"]) =>
      methodsOf(holder).map(([name, method]) => ({
        owner,
        name,
        ...arity(method),
        instance,
        isDefault,
      }));
    if (isPlain(value)) return describe(value, null);
    if (isClass(value))
      return [...describe(value, null), ...describe(sampleOf(value), constructorArity(value))];
    if (typeof value !== "function") return [];
    return [{ owner: null, name: owner, ...arity(value), instance: null, isDefault }];
  });
}

function isClass(value: Exported): boolean {
  if (typeof value !== "function" || String(value).includes("[native code]")) return false;
  return (
    /^class\b/.test(String(value)) || Object.getOwnPropertyNames(value.prototype ?? {}).length > 1
  );
}

/** An instance shows the methods that are fields. One that needs a game cannot be had yet. */
function sampleOf(Class: Exported): unknown {
  try {
    return Class.length === 0 ? new Class() : Class.prototype;
  } catch {
    return Class.prototype;
  }
}

/** Methods and getters, inherited ones too, short of those that every object has. */
function methodsOf(holder: unknown): [string, Exported][] {
  const builtIn: unknown[] = [null, Object.prototype, Function.prototype, Error.prototype, Error];
  if (builtIn.includes(holder)) return [];
  const own = Object.entries(Object.getOwnPropertyDescriptors(holder))
    .map(([name, { value, get }]): [string, Exported] => [name, value ?? get])
    .filter(([name, value]) => typeof value === "function" && name !== "constructor");
  return [...new Map([...methodsOf(Object.getPrototypeOf(holder)), ...own])];
}

/** `length` leaves out a parameter that has a default, so the source is asked as well. */
function arity(method: Exported) {
  return {
    needs: method.length,
    takes: method.length > 0 || /^[^(]*\(\s*[^\s)]/.test(String(method)),
  };
}

function constructorArity(Class: Exported): NonNullable<Member["instance"]> {
  const source = String(Class);
  if (!/^class\b/.test(source)) return arity(Class);
  const found = /\bconstructor\s*\(\s*(\S)/.exec(source);
  if (found) return { needs: Class.length, takes: found[1] !== ")" };
  const parent = Object.getPrototypeOf(Class);
  return isClass(parent) ? constructorArity(parent) : { needs: 0, takes: false };
}
