// An example for RSpec.
import { DEFAULTS, indented, listWithRepeats, type Printer } from "../../calls/printer.js";

export const PRINTER: Printer = {
  ...DEFAULTS,
  plain: (value) => (typeof value === "string" ? `'${value}'` : String(value)),
  list: (items) => listWithRepeats(items, 2),
  last: ({ code }) => `${code}.last`,
  arguments: ({ parameters }, values) =>
    values
      .map((value, at) =>
        parameters[at]?.declared === "keyreq" ? `${parameters[at].name}: ${value}` : value,
      )
      .join(", "),
  construct: (name, args) => withArguments(`${name}.new`, args),
  use(subject, { name, access, declared }, args) {
    if (!subject) return withArguments(name, args);
    if (declared === "Symbol") return `${subject.code}[:${name}]`;
    if (declared === "String") return `${subject.code}['${name}']`;
    if (access === "private") return `${subject.code}.send(:${name}${args && `, ${args}`})`;
    if (/\w=$/.test(name)) return `${subject.code}.${name.slice(0, -1)} = ${args}`;
    return withArguments(`${subject.code}.${name}`, args);
  },
  define: (variable, { code }) => `${variable} = ${code}`,
  statement: (code) => code,
  loop({ code }, items, body) {
    const list = listWithRepeats(items, 2);
    return `${/[*+]/.test(list) ? `(${list})` : list}.each { |${code}| ${body} }`;
  },
  test: ({ title, statements, expected, actual }) =>
    [
      `it '${title}' do`,
      indented([...statements, `expect(${actual}).to eq(${expected})`], 2),
      "end",
    ].join("\n"),
};

function withArguments(method: string, args: string): string {
  return args ? `${method}(${args})` : method;
}
