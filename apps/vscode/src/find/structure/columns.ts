// Cuts a table's row into its columns.
import type { Span } from "@tenpin/core";
import { isSpreadsheet, type TextFile } from "../file.js";
import type { Node } from "../nest.js";

/** It reaches from border to border. Its words are without their quotes. */
export interface Column extends Span {
  readonly words: readonly Node[];
}

/** A game has this many frames, so fewer commas than this are not a row's. */
const FEWEST_COMMAS = 10;

/** The sign between a line's columns, if it has columns. */
export function borderOf(line: readonly Node[], file: TextFile): string | undefined {
  const count = (sign: string) => line.filter(({ text }) => text === sign).length;
  const indent = line.findIndex(({ text }) => text !== "\t");
  if (line[indent]?.text === "|") return "|";
  if (count("\t") > indent) return "\t";

  const comma = count(";") > count(",") ? ";" : ",";
  if (isSpreadsheet(file)) return comma;
  // In prose, commas also stand between balls. In a row, one follows a name and leads to a number.
  const followsName = line.some(
    ({ text }, at) =>
      text === comma && line[at - 1]?.kind === "word" && line[at + 2]?.text === comma,
  );
  return followsName && count(comma) >= FEWEST_COMMAS ? comma : undefined;
}

export function columnsOf(line: readonly Node[], border: string): Column[] {
  const columns: Column[] = [];
  let start = line[0]?.start ?? 0;
  let words: Node[] = [];
  for (const node of line) {
    if (node.text === border) {
      columns.push({ start, end: node.start, words });
      start = node.end;
      words = [];
    } else words.push(...(node.kind === "string" ? node.nodes : [node]));
  }
  return [...columns, { start, end: line.at(-1)?.end ?? start, words }];
}

/** The line as prose, in which no game reaches across a border. */
export const withBorders = (line: readonly Node[], border: string): Node[] =>
  line.map((node) => (node.text === border ? { ...node, kind: "border" } : node));
