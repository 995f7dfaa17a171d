// A test for kotlin.test, or for JUnit.
import type { Member } from "../../calls/member.js";
import { DEFAULTS, enclosed, indented, type Printer } from "../../calls/printer.js";

const PRIMITIVE_ARRAY = /^(Int|Long|Short|Byte|Char)Array$/;
const LIST_MAKERS: Record<string, string> = {
  Array: "arrayOf",
  ArrayList: "arrayListOf",
  MutableList: "mutableListOf",
  MutableCollection: "mutableListOf",
};

export const PRINTER: Printer = {
  ...DEFAULTS,
  reachesPrivate: false,
  plain(value, type) {
    if (written(type) === "Char") return `'${value}'`;
    return written(type) === "Long" ? `${value}L` : JSON.stringify(value);
  },
  list,
  itemType: (type) =>
    PRIMITIVE_ARRAY.exec(written(type))?.[1] ?? /<(?:out )?(.*)>/.exec(type)?.[1] ?? "",
  last: ({ code }) => `${code}.last()`,
  arguments(member, values) {
    const [receiver, ...rest] = values;
    return isExtension(member)
      ? `${receiver}.${member.name}(${rest.join(", ")})`
      : values.join(", ");
  },
  construct: (name, args) => `${name}(${args})`,
  use(subject, member, args) {
    if (member.kind === "holder") return written(member.id);
    // An extension's receiver stands before its name, so its arguments are the whole call.
    if (isExtension(member)) return subject ? `with(${subject.code}) { ${args} }` : args;
    return DEFAULTS.use(subject, member, args) + (member.declared?.endsWith("?") ? "!!" : "");
  },
  define: (variable, { code }, changes) => `${changes ? "var" : "val"} ${variable} = ${code}`,
  statement: (code) => code,
  loop: ({ code, type }, items, body) =>
    [`for (${code} in ${list(items, `List<${type}>`)}) {`, indented([body], 4), "}"].join("\n"),
  test: ({ title, statements, expected, actual }) =>
    [
      "@Test",
      `fun \`${title}\`() {`,
      indented([...statements, `assertEquals(${expected}, ${actual})`], 4),
      "}",
    ].join("\n"),
};

function isExtension({ parameters }: Member): boolean {
  return parameters[0]?.name === "this";
}

function list(items: readonly string[], type: string): string {
  const name = written(type).replace(/<.*/, "");
  const primitive = PRIMITIVE_ARRAY.exec(name)?.[1]?.toLowerCase();
  const maker = primitive ? `${primitive}ArrayOf` : (LIST_MAKERS[name] ?? "listOf");
  if (type.startsWith("vararg ")) return enclosed("", items, "", 4);
  const code = enclosed(`${maker}(`, items, ")", 4);
  return /^(?:LinkedList|Deque|Queue)$/.test(name) ? `java.util.LinkedList(${code})` : code;
}

/** A type as a test beside it names it. */
function written(type: string): string {
  return type.replace(/^vararg |\?$|(?:\w+\.)+/g, "").replaceAll("$", ".");
}
