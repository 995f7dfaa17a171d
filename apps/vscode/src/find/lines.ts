// The line at the cursor and those beside it: of the file, or of a string or a pair of brackets.
import type { Span } from "@tenpin/core";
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
  group.kind !== "remark" && !source.slice(group.start, group.end).includes("\n");

export function linesAt(nested: readonly Node[], cursor: number, source: string): Lines {
  const startOf = (at: number) => (at > 0 ? source.lastIndexOf("\n", at - 1) + 1 : 0);
  const endOf = (at: number) =>
    source.includes("\n", at) ? source.indexOf("\n", at) : source.length;
  const [start, end] = [startOf(cursor), endOf(cursor)];
  const nodes = openOut(nested, { start: startOf(start - 1), end: endOf(end + 1) }, source);
  const isBelow = (node: Node) => node.end > end;
  return {
    above: nodes.filter((node) => node.start < start),
    line: nodes.filter((node) => node.start >= start && !isBelow(node)),
    below: nodes.filter(isBelow),
  };
}

/** The nodes within a span, with each group that is not inline turned back into tokens. */
function openOut(nodes: readonly Node[], span: Span, source: string): Node[] {
  const isNear = ({ start, end }: Span) => start < span.end && span.start < end;
  return nodes.filter(isNear).flatMap((node) => {
    if (!isGroup(node) || isInline(node, source)) return node;
    const { kind, text, start, end } = node;
    const opener: Node = {
      kind: kind === "list" ? "open" : "comment",
      text,
      start,
      end: start + text.length,
    };
    const closer: Node = { kind: "close", text: source.charAt(end - 1), start: end - 1, end };
    return openOut([opener, ...node.nodes, ...(kind === "list" ? [closer] : [])], span, source);
  });
}
