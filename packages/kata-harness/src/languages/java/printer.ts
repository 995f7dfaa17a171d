// A test for JUnit, 4 or 5. It has no imports, so a list's class is named in full.
import { camelCase, DEFAULTS, enclosed, indented, type Printer } from "../../calls/printer.js";

/** How each wrapper of a result gives it up. */
const UNWRAPPINGS: readonly (readonly [RegExp, string])[] = [
  [/^java\.util\.OptionalInt\b/, ".getAsInt()"],
  [/^java\.util\.(?:Optional|concurrent\.\w*Future)\b/, ".get()"],
];

export const PRINTER: Printer = {
  ...DEFAULTS,
  reachesPrivate: false,
  plain(value, type) {
    const primitive = written(type).toLowerCase();
    if (primitive.startsWith("char")) return `'${value}'`;
    if (primitive === "long") return `${value}L`;
    return ["short", "byte"].includes(primitive)
      ? `(${primitive}) ${value}`
      : JSON.stringify(value);
  },
  list,
  itemType: (type) => /^(.*)\[\]$|<(?:\? extends )?(.*)>$/.exec(type)?.slice(1).join("") ?? "",
  last: ({ code, type }) =>
    written(type).endsWith("[]")
      ? `${code}[${code}.length - 1]`
      : `${code}.get(${code}.size() - 1)`,
  use(subject, member, args) {
    if (member.kind === "holder") return written(member.id);
    const unwrapping = UNWRAPPINGS.find(([wrapper]) => wrapper.test(member.declared ?? ""));
    return DEFAULTS.use(subject, member, args) + (unwrapping?.[1] ?? "");
  },
  define: (variable, { code, type }) =>
    `${/^java\.|</.test(type) ? "var" : written(type)} ${variable} = ${code};`,
  loop({ code, type }, items, body) {
    const head = `for (${written(type)} ${code} : ${list(items, `${type}[]`)}) {`;
    return [head, indented([body], 4), "}"].join("\n");
  },
  test({ title, statements, expected, actual, members }) {
    const mayThrow = members.some(({ declared = "" }) => / throws$|Future\b/.test(declared));
    return [
      "@Test",
      `public void ${camelCase(title)}()${mayThrow ? " throws Exception" : ""} {`,
      indented([...statements, `assertEquals(${expected}, ${actual});`], 4),
      "}",
    ].join("\n");
  },
};

/** A list is one that can be changed, as the driver's was. */
function list(items: readonly string[], type: string): string {
  if (type.endsWith("[]")) {
    const inner = items.map((item) => item.replace(/^new [\w.]+(?:\[\])+ /, ""));
    return enclosed(`new ${written(type).replace(/<.*>/, "")} {`, inner, "}", 4);
  }
  const name = /^java\.util\.(?:LinkedList|Deque|Queue)\b/.test(type) ? "LinkedList" : "ArrayList";
  return enclosed(`new java.util.${name}<>(java.util.List.of(`, items, "))", 4);
}

/** A type as a test beside it names it. Only what needs an import from java.util keeps its package. */
function written(type: string): string {
  return type
    .replace(/ throws$/, "")
    .replace(/(?<![\w.])(?!java\.util\.)(?:[\w]+\.)+/g, "")
    .replaceAll("$", ".");
}
