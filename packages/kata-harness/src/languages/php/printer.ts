// A test for PHPUnit. It has no imports, so what is in a namespace is named in full.
import {
  DEFAULTS,
  enclosed,
  indented,
  type Printer,
  pascalCase,
  stretchesOf,
} from "../../calls/printer.js";

export const PRINTER: Printer = {
  ...DEFAULTS,
  reachesPrivate: false,
  plain: (value) => (typeof value === "string" ? `'${value}'` : String(value)),
  list,
  last: ({ code }) => `end(${code})`,
  use(subject, { kind, id, name, declared }, args) {
    const call = kind === "function" ? `(${args})` : "";
    if (!subject) return (id.includes("\\") ? "\\" : "") + id.replace(/\.$/, "") + call;
    if (declared === "key") return `${subject.code}['${name}']`;
    if (subject.isHolder) return `${subject.code}::${id}${call}`;
    return `${subject.code.replace(/^new .*/s, "($&)")}->${name}${call}`;
  },
  variable: (name) => `$${name}`,
  define: (variable, { code }) => `${variable} = ${code};`,
  loop: ({ code }, items, body) =>
    [`foreach (${list(items)} as ${code}) {`, indented([body], 4), "}"].join("\n"),
  test: ({ title, statements, expected, actual }) =>
    [
      `public function test${pascalCase(title)}(): void`,
      "{",
      indented([...statements, `$this->assertSame(${expected}, ${actual});`], 4),
      "}",
    ].join("\n"),
};

function list(items: readonly string[]): string {
  const parts = stretchesOf(items).flatMap((each) =>
    Array.isArray(each) ? each : `...array_fill(0, ${each}, 0)`,
  );
  return enclosed("[", parts, "]", 4).replace(/^\[\.\.\.([^)]*\))\]$/, "$1");
}
