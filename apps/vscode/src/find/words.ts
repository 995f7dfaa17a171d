import type { Span } from "@tenpin/core";

export interface Word extends Span {
  readonly text: string;
}

const MARK = String.raw`(?:[XxFf\d/–—−①-⑨-]|[Ss][1-9]|\([1-9]\))`;
const ONE_MARK = new RegExp(`^${MARK}$`);
const FEW_MARKS = new RegExp(`^${MARK}{1,4}$`);
const ANY_MARK = new RegExp(MARK, "g");

/** Comment signs, arrows and escapes that are written with the characters of marks. */
const SYNTAX = /<!--|(?<!\S)(?:\/\/+|\/\*|-+>|<-+|---(?!\S))|\\[nrt]|[–—](?=\p{L}{3})/gu;
/** Punctuation ends a word, but for a split's brackets and the colon in a time. */
const WORD = /(?:\([1-9]\)|(?<=\d):(?=\d)|[^\s|,"'`“”‘’«»()[\]{}<>=;:*_~#\\])+/g;

/** The words of a line, without the full stop or question mark that ends a sentence. */
export function wordsOf(line: string): Word[] {
  const masked = line.replace(SYNTAX, (syntax) => ";".repeat(syntax.length));
  return Array.from(masked.matchAll(WORD), ({ 0: word, index: start }) => {
    // After half a frame, a question mark stands for the missing ball.
    const text = /^X?\d\?$/.test(word) ? word : word.replace(/(?<=[^.!?…])[.!?…]+$/, "");
    return { text, start, end: start + text.length };
  });
}

export const isOneMark = ({ text }: Word) => ONE_MARK.test(text);

/** Marks, and about as many as a frame has. A year is not one. */
export const isCell = ({ text }: Word) => FEW_MARKS.test(text) && !/^\d{4}$/.test(text);

export const isPinCount = ({ text }: Word) => /^(?:\d|10|F)$/i.test(text);

/** Marks with at most one stray character, such as a frame with a slip in it, or two run together. */
export const isSlip = (text: string) => text.length <= 7 && strayCharacters(text) <= 1;

export const strayCharacters = (text: string) => text.replace(ANY_MARK, "").length;
