// The line that prose is read from, and what it says of some of its words.
import type { Span } from "@tenpin/core";
import type { Lines } from "../lines.js";
import type { Node, Place } from "../nest.js";
import { type Reading, readText, type Setting, spanOf } from "../reading.js";

export interface Passage extends Lines {
  readonly source: string;
  /** The string or the brackets that the line is the inside of, if any. */
  readonly within: Place | undefined;
}

/** Nearest first. */
export const lineBefore = ({ line }: Passage, { start }: Span): Node[] =>
  line.filter(({ end }) => end <= start).reverse();

export const lineAfter = ({ line }: Passage, { end }: Span): Node[] =>
  line.filter(({ start }) => start >= end);

/** Reads some words, with all that stands between them. */
export function readWords(words: readonly Span[], passage: Passage): Reading {
  const span = spanOf(words);
  const reading = readText(passage.source, span, settingOf(span, passage));
  const total = lineAfter(passage, span).find(({ kind }) => kind === "number");
  return { ...reading, agrees: total?.text === `${reading.game.total}` };
}

function settingOf(span: Span, passage: Passage): Setting {
  const before = upToBorder(lineBefore(passage, span));
  const after = upToBorder(lineAfter(passage, span));
  const hasWords = [...before, ...after].some(({ kind }) => kind === "word");
  const hasCaption = before.some(({ text }) => text === ":");
  if (hasWords || hasCaption || passage.within?.group.kind === "list") return "sentence";
  return passage.within ? "literal" : "alone";
}

function upToBorder(nodes: readonly Node[]): readonly Node[] {
  const border = nodes.findIndex(({ kind }) => kind === "border" || kind === "comment");
  return border < 0 ? nodes : nodes.slice(0, border);
}
