// A test for xUnit.
import type { Member } from "../../calls/member.js";
import { DEFAULTS, enclosed, indented, type Printer, pascalCase } from "../../calls/printer.js";

const KEYWORDS: Record<string, string> = {
  ...{ Int16: "short", Int32: "int", Int64: "long", SByte: "sbyte" },
  ...{ UInt16: "ushort", UInt32: "uint", UInt64: "ulong", Byte: "byte" },
  ...{ Char: "char", String: "string", Object: "object" },
};
/** These have no `Add`, and so take no initialiser. */
const FILLED_AT_ONCE = /^(?:Queue|Stack|LinkedList)</;
/** What the runtime calls the getter of `this[...]`. */
const INDEXER = "get_Item";

export const PRINTER: Printer = {
  ...DEFAULTS,
  reachesPrivate: false,
  plain: (value, type) => (written(type) === "char" ? `'${value}'` : JSON.stringify(value)),
  list,
  itemType,
  last: ({ code }) => `${code}.Last()`,
  invoke,
  use(subject, member, args) {
    const { kind, id, name } = member;
    if (kind === "holder") return written(id);
    const owner = subject?.code.replace(/^await .*/s, "($&)");
    const own = kind === "function" ? invoke(member, args) : name;
    const code = name === INDEXER ? `${owner}[${args}]` : `${owner}.${own}`;
    return isAwaited(member) ? `await ${code}` : code;
  },
  define: (variable, { code }) => `var ${variable} = ${code};`,
  loop: ({ code, type }, items, body) =>
    [`foreach (var ${code} in ${list(items, `${type}[]`)})`, "{", indented([body], 4), "}"].join(
      "\n",
    ),
  test: ({ title, statements, expected, actual, members }) =>
    [
      "[Fact]",
      `public ${members.some(isAwaited) ? "async Task" : "void"} ${pascalCase(title)}()`,
      "{",
      indented([...statements, `Assert.Equal(${expected}, ${actual});`], 4),
      "}",
    ].join("\n"),
};

/** The runtime knows a property's setter as a method, which C# cannot call by that name. */
function invoke(member: Member, args: string): string {
  if (member.declared !== "set") return DEFAULTS.invoke(member, args);
  return `${member.name.slice("set_".length)} = ${args}`;
}

function list(items: readonly string[], type: string): string {
  const item = written(itemType(type)) || "object";
  const name = written(type);
  if (FILLED_AT_ONCE.test(name)) return `new ${name}(${list(items, `${itemType(type)}[]`)})`;
  const isArray = /\[\]$|^\w*(?:Span|Memory)<|^object$/.test(name);
  return enclosed(`new ${isArray ? `${item}[]` : `List<${item}>`} { `, items, " }", 4);
}

function itemType(type: string): string {
  return /^(.*)\[\]$|`1\[(.*)\]$/.exec(type)?.slice(1).join("") ?? "";
}

function isAwaited({ declared = "" }: Member): boolean {
  return declared.startsWith("System.Threading.Tasks.");
}

/** From System.Collections.Generic.List`1[System.Int32] to List<int>. */
function written(type: string): string {
  if (type.endsWith("[]")) return `${written(itemType(type))}[]`;
  const name = (type.replace(/`.*/, "").split(".").at(-1) as string).replaceAll("+", ".");
  if (!type.includes("`")) return (type.startsWith("System.") && KEYWORDS[name]) || name;
  return name === "Nullable"
    ? `${written(itemType(type))}?`
    : `${name}<${written(itemType(type))}>`;
}
