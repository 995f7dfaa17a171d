// Gathers tokens into the lists, strings and comments that most languages write alike.
import type { Span } from "@tenpin/core";
import type { Token } from "./scan.js";

export interface Group extends Span {
  readonly kind: "list" | "string" | "remark";
  /** The bracket, quote or comment sign that opens it. */
  readonly text: string;
  readonly nodes: readonly Node[];
}

export type Node = Token | Group;

/** A group, and the nodes among which it stands. */
export interface Place {
  readonly group: Group;
  readonly siblings: readonly Node[];
  readonly parent: Place | undefined;
}

const CLOSERS: Record<string, string> = {
  "[": "]",
  "(": ")",
  "{": "}",
  "“": "”",
  "‘": "’",
  "«": "»",
};

export const isGroup = (node: Node): node is Group => "nodes" in node;

export const couldBeBalls = (node: Node | undefined): node is Token =>
  ["number", "marks", "smudge", "date", "label"].includes(node?.kind ?? "");

/** A bracket or a quote that has no partner stays a token, since it may be a slip. */
export function nest(tokens: readonly Token[], hasDashComments = false): Node[] {
  const nodes: Node[] = [];
  const unclosed: number[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    const opener = unclosed.length > 0 ? nodes[unclosed.at(-1) as number] : undefined;
    // Within brackets, dashes before a word are a comment whatever the file is called.
    const mayBeDashes = hasDashComments || (opener && tokens[at + 1]?.kind === "word");
    const closingQuote = findClosingQuote(tokens, at);

    if (token.text === "*/" && token.kind === "comment") {
      // It ends no comment, and * shares its key with 8.
      nodes.push({ ...token, kind: "smudge" });
    } else if (token.kind === "comment" || (token.text === "--" && mayBeDashes)) {
      const last = findEndOfComment(tokens, at);
      nodes.push(remark(token, tokens.slice(at + 1, last + 1)));
      at = last;
    } else if (closingQuote !== undefined) {
      const { end } = tokens[closingQuote] as Token;
      nodes.push(groupOf("string", token, end, nest(tokens.slice(at + 1, closingQuote))));
      at = closingQuote;
    } else if (opener && token.text === CLOSERS[opener.text]) {
      const inside = nodes.splice(unclosed.pop() as number).slice(1);
      nodes.push(groupOf("list", opener, token.end, inside));
    } else {
      if (token.kind === "open") unclosed.push(nodes.length);
      nodes.push(token);
    }
  }
  return nodes;
}

function remark(opener: Token, rest: readonly Token[]): Group {
  const { end } = rest.at(-1) ?? opener;
  // A comment holds no other.
  const inside = rest.map((it): Token => (it.kind === "comment" ? { ...it, kind: "sign" } : it));
  return groupOf("remark", opener, end, nest(inside));
}

function groupOf(kind: Group["kind"], { text, start }: Node, end: number, nodes: Node[]): Group {
  return { kind, text, start, end, nodes };
}

function findClosingQuote(tokens: readonly Token[], first: number): number | undefined {
  const { kind, text } = tokens[first] as Token;
  if (kind !== "quote") return undefined;
  const closer = CLOSERS[text] ?? text;
  const after = (from: number): number | undefined => {
    const at = findFrom(tokens, from + 1, (it) => it.text === closer || it.kind === "newline");
    return tokens[at]?.text === closer ? at : undefined;
  };
  const nearest = after(first);
  if (nearest === undefined) return undefined;
  // It is a slip if the balls go on after it, up to a last quote that would have no partner.
  const next = tokens[findFrom(tokens, nearest + 1, (it) => it.text !== "|")];
  const last = next?.text === closer || couldBeBalls(next) ? after(nearest) : undefined;
  return last !== undefined && after(last) === undefined ? last : nearest;
}

function findEndOfComment(tokens: readonly Token[], first: number): number {
  if (tokens[first]?.text.includes("*")) {
    const closer = findFrom(tokens, first, ({ text }) => text === "*/");
    if (closer < tokens.length) return closer;
  }
  return findFrom(tokens, first, ({ kind }) => kind === "newline") - 1;
}

/** The index of the next token that passes a test, or else the end of the tokens. */
function findFrom(tokens: readonly Token[], from: number, test: (token: Token) => boolean): number {
  let at = from;
  while (at < tokens.length && !test(tokens[at] as Token)) at++;
  return at;
}

/** The groups that hold the cursor or touch it, outermost first. */
export function placesAt(siblings: readonly Node[], cursor: number, parent?: Place): Place[] {
  const group = siblings.filter(isGroup).findLast((it) => it.start <= cursor && cursor <= it.end);
  if (!group) return [];
  const place = { group, siblings, parent };
  return [place, ...placesAt(group.nodes, cursor, place)];
}
