// A test for pytest.
import { DEFAULTS, indented, listWithRepeats, type Printer } from "../../calls/printer.js";

export const PRINTER: Printer = {
  ...DEFAULTS,
  list: (items) => listWithRepeats(items, 4),
  last: ({ code }) => `${code}[-1]`,
  construct: (name, args) => `${name}(${args})`,
  use(subject, member, args) {
    if (member.declared === "key") return `${subject?.code}[${JSON.stringify(member.name)}]`;
    const code = DEFAULTS.use(subject, member, args);
    return member.declared === "async" ? `asyncio.run(${code})` : code;
  },
  define: (variable, { code }) => `${variable} = ${code}`,
  statement: (code) => code,
  loop: ({ code }, items, body) =>
    `for ${code} in ${listWithRepeats(items, 4)}:\n${indented([body], 4)}`,
  test: ({ title, statements, expected, actual }) =>
    [
      `def test_${title.replaceAll(" ", "_")}():`,
      indented([...statements, `assert ${actual} == ${expected}`], 4),
    ].join("\n"),
};
