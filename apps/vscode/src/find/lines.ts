// The line at the cursor and those beside it: of the file, or of a string or a pair of brackets.
import { type Group, isGroup, type Node } from "./nest.js";

export interface Lines {
  /** With the line break that follows it. */
  readonly above: readonly Node[];
  readonly line: readonly Node[];
  /** With the line break that leads to it. */
  readonly below: readonly Node[];
}

/** Brackets that span lines bound no line's text, since the one that opens them may be a slip. */
export const isInline = (group: Group, source: string): boolean =>
  group.kind !== "remark" && source.lastIndexOf("\n", group.end - 1) < group.start;

export function linesAt(nested: readonly Node[], cursor: number, source: string): Lines {
  const nodes = openOut(nested, source, []);
  const breaks = nodes.flatMap(({ kind }, index) => (kind === "newline" ? [index] : []));
  const passed = breaks.filter((index) => (nodes[index] as Node).start < cursor).length;
  const start = (line: number) => (breaks[line - 1] ?? -1) + 1;
  const end = (line: number) => breaks[line] ?? nodes.length;
  return {
    above: nodes.slice(start(passed - 1), start(passed)),
    line: nodes.slice(start(passed), end(passed)),
    below: nodes.slice(end(passed), end(passed + 1)),
  };
}

/** Turns each group that is not inline back into its signs and its nodes. */
function openOut(nodes: readonly Node[], source: string, out: Node[]): Node[] {
  for (const node of nodes) {
    if (!isGroup(node) || isInline(node, source)) {
      out.push(node);
      continue;
    }
    const { kind, text, start, end } = node;
    out.push({ kind: kind === "list" ? "open" : "comment", text, start, end: start + text.length });
    openOut(node.nodes, source, out);
    if (kind === "list") out.push({ kind: "close", text: source.charAt(end - 1), start: end - 1, end });
  }
  return out;
}
