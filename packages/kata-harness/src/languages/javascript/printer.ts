// A test for Jest, which Vitest runs too.
import {
  DEFAULTS,
  enclosed,
  indented,
  type Printer,
  stretchesOf,
  type Term,
} from "../../calls/printer.js";

export const PRINTER: Printer = {
  ...DEFAULTS,
  list,
  last: ({ code }) => `${code}.at(-1)`,
  use(subject, member, args) {
    // A default export with no name gets whatever name its importer gives it.
    const name = member.kind === "holder" ? "Game" : "score";
    const named = member.name === "default" ? { ...member, name } : member;
    const code = DEFAULTS.use(subject && settled(subject), named, args);
    return member.declared === "async" ? `await ${code}` : code;
  },
  define: (variable, { code }, changes) => `${changes ? "let" : "const"} ${variable} = ${code};`,
  loop: ({ code }, items, body) =>
    `for (const ${code} of ${list(items)}) {\n${indented([body], 2)}\n}`,
  test({ title, statements, expected, actual, members }) {
    const waits = members.some(({ declared }) => declared === "async");
    return [
      `test("${title}", ${waits ? "async " : ""}() => {`,
      indented([...statements, `expect(${actual}).toBe(${expected});`], 2),
      "});",
    ].join("\n");
  },
};

function list(items: readonly string[]): string {
  const [only, ...more] = stretchesOf(items);
  if (typeof only === "number" && more.length === 0) return `Array(${only}).fill(0)`;
  const parts = stretchesOf(items).flatMap((each) =>
    Array.isArray(each) ? each : `...Array(${each}).fill(0)`,
  );
  return enclosed("[", parts, "]", 2);
}

function settled(subject: Term): Term {
  return subject.code.startsWith("await ") ? { ...subject, code: `(${subject.code})` } : subject;
}
