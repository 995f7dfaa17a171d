// What someone's code offers, as its driver lists it.

export interface Parameter {
  readonly name: string;
  readonly type: string;
  /** Its type in the language's own terms, which only that language's printer reads. */
  readonly declared?: string;
}

/**
 * A type is int, text, char, boolean, none, a list such as [int], the name of a class, object for
 * one of no particular class, or ? where it is not declared.
 */
export interface Member {
  /** A holder is a class, a module or a plain object; new is a class's constructor. */
  readonly kind: "holder" | "new" | "function" | "value";
  /** What the driver knows it by. Overloads share a name, but not an id. */
  readonly id: string;
  readonly name: string;
  /** default: the file's default export. borrowed: it is of something that the subject holds, and passes calls on to. */
  readonly access: "default" | "public" | "private" | "borrowed";
  readonly returns: string;
  /** What it returns in the language's own terms, which only that language's printer reads. */
  readonly declared?: string;
  /** How many of its parameters have no default. */
  readonly needs: number;
  /** many: it takes any number of arguments. loose: even those that it needs may be left out. */
  readonly arity: "fixed" | "many" | "loose";
  /** For a holder: the classes and interfaces that it can stand for. */
  readonly parameters: readonly Parameter[];
}

/** Every list has this member. */
export const LAST_ITEM: Member = {
  ...{ kind: "value", id: "<last>", name: "the last item", access: "public" },
  ...{ returns: "?", needs: 0, arity: "fixed", parameters: [] },
};

/** The type of a list's items. Any other type has none. */
export function itemOf(type: string): string | undefined {
  return type.startsWith("[") ? type.slice(1, -1) : undefined;
}

/** Whether a parameter of one type takes a value of another. */
export function takes(parameter: string, value: string): boolean {
  if (parameter === "?" || parameter === value) return true;
  const [wanted, given] = [itemOf(parameter), itemOf(value)];
  return wanted && given ? takes(wanted, given) : parameter === "text" && value === "char";
}

export function takesSeveral({ arity, parameters }: Member): boolean {
  return arity === "many" || parameters.length > 1;
}

/** Whether a value of this type can have members. */
export function mayBeObject(type: string): boolean {
  return !["int", "text", "char", "boolean", "none"].includes(type) && !itemOf(type);
}

/** A name without its package, module or outer class. */
export function shortName({ name }: Member): string {
  return name.split(/\.|::/).at(-1) as string;
}
