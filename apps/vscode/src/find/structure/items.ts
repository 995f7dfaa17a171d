// The items of a list, and the balls that each holds.
import type { Span } from "@tenpin/core";
import { type Group, isGroup, type Node } from "../nest.js";
import { spanOf } from "../reading.js";

/** A count is kept as it is written, since among marks `08` is a frame. */
export interface Ball {
  readonly text: string;
  readonly isNumber: boolean;
}

export interface Item extends Span {
  /** Absent if it is anything but balls, such as a variable or a sum. */
  readonly balls: readonly Ball[] | undefined;
  /** Whether its balls are in brackets of their own. */
  readonly isNested: boolean;
  /** Whether it has no name, key or type, so that it can hold nothing but balls. */
  readonly isBare: boolean;
}

const NOT_THROWN = ["null", "nil", "None", "undefined"];
/** Names for what is said about a frame, in place of its balls: `total: 20`, `Spare(7)`. */
const NOT_BALLS = ["score", "total", "result", "number", "index", "id", "strike", "spare"];
const LONGEST_FRAME = "X 8 1".length;

export const isCode = ({ kind, text }: Node): boolean =>
  kind !== "remark" && kind !== "newline" && text !== "\t";

/** The nodes of each item. Braces with no comma hold a block of code, which is one item. */
export function partsOf(list: Group): Node[][] {
  const nodes = list.nodes.filter(isCode);
  const isBraces = list.text === "{";
  const isComma = ({ kind, text }: Node) => kind === "separator" || (text === ";" && !isBraces);
  const isSpaced = !isBraces && !nodes.some(isComma);

  const parts: Node[][] = [[]];
  for (const [at, node] of nodes.entries()) {
    const previous = nodes[at - 1];
    const isApart = previous?.end !== node.start || (isGroup(previous) && isGroup(node));
    if (isComma(node)) parts.push([]);
    else if (isSpaced && isApart) parts.push([node]);
    else parts.at(-1)?.push(node);
  }
  return parts.filter(({ length }) => length > 0);
}

export const itemsOf = (list: Group, source: string): Item[] =>
  partsOf(list).map((nodes) => readItem(nodes, source));

/** An item is a value, with perhaps a name before it: `7`, `first: 7`, `Frame.of(7, 3)`. */
function readItem(nodes: readonly Node[], source: string): Item {
  const value = nodes.at(-1) as Node;
  const { start, end } = spanOf(nodes);
  const name = source.slice(start, value.start).trim().toLowerCase();
  const other = { start, end, balls: undefined, isNested: false, isBare: false };
  const isSum = nodes.some(({ kind, text }) => kind === "joiner" || text === "*");
  if (isSum || NOT_BALLS.some((word) => name.includes(word))) return other;

  if (value.kind === "list") {
    const inner = itemsOf(value, source);
    const balls = inner.flatMap((item) => item.balls ?? []);
    const isBare = !name && inner.every((item) => item.isBare && !item.isNested);
    return { start, end, balls, isNested: true, isBare };
  }
  const isKeyed = [":", "=", "=>"].some((sign) => name.endsWith(sign));
  const balls = !name || isKeyed ? readValue(value, source) : undefined;
  return balls ? { start, end, balls, isNested: false, isBare: !name } : other;
}

function readValue(node: Node, source: string): Ball[] | undefined {
  if (isGroup(node)) {
    const text = source.slice(node.start + 1, node.end - 1).trim();
    const isFrame = text.length <= LONGEST_FRAME && node.nodes.every(({ kind }) => kind !== "word");
    return isFrame ? [{ text, isNumber: false }] : undefined;
  }
  if (NOT_THROWN.includes(node.text)) return [];
  const isNumber = !Number.isNaN(Number(node.text));
  return isNumber || node.kind === "marks" ? [{ text: node.text, isNumber }] : undefined;
}
