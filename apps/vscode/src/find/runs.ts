// A run is words of marks in a row. A slip stays in it, so that it is shown as one.
import type { Span } from "@tenpin/core";
import { strays } from "./reading.js";

export interface Word extends Span {
  readonly text: string;
  /** What stands between it and the word of marks before. */
  readonly gap: string;
}

/** Comment signs, arrows and escapes that are written with the characters of marks. */
const SYNTAX = /<!--|(?<!\S)(?:\/[/*]+|\*\/|-+>)|\\[nrt]|[–—](?=\p{L}{3})/gu;
/** Punctuation ends a word, but for a half frame's ? or =, a split's brackets, and within numbers. */
const WORD =
  /X?\d[?=](?![^\s|,"'`])|(?:\([1-9]\)|(?<=[\d-])[.:_](?=\d)|\b\?\b|[\p{L}\p{N}/×–—−-])+/gu;
const DATE_OR_TIME = /^(?=.{4,10}$)\d+(?:([-/.:])\d+(?:\1\d+)?)?$/;
const PARTS_TWO_GAMES = / (?:\p{Lu}\p{Ll}+:?|and|or|vs\.?|then|[&+=│→]|[-=]>) |["'`[\]]/u;

export function runsOf(line: string): Word[][] {
  const masked = line.replace(SYNTAX, (syntax) => ";".repeat(syntax.length));
  const words: Word[] = [];
  for (const { 0: text, index: start } of masked.matchAll(WORD)) {
    const gap = line.slice(words.at(-1)?.end, start);
    if (isMarks(text)) words.push({ text, start, end: start + text.length, gap });
  }
  return split(words, (_, index) => startsRun(words, index)).flatMap(fieldsOf);
}

/** Marks, with one slip at most. A little word such as "of" or "A" is no slip. */
function isMarks(text: string): boolean {
  const slips = /[\d/X×-]|^(?![AI])\p{Lu}$/u.test(text) ? 1 : 0;
  return strays(text) <= slips && !DATE_OR_TIME.test(text);
}

/** A stray sign is a slip, as is a word in a long run, unless it is beside a lone label. */
function startsRun(words: readonly Word[], index: number): boolean {
  const isLinked = (at: number) => at > 0 && strays(words[at]?.gap ?? "?") === 0;
  const isLone = (at: number) =>
    /^(?:\d+|[A-WYZ])$/.test(words[at]?.text ?? "") && !isLinked(at) && !isLinked(at + 1);
  const { gap } = words[index] as Word;
  if (PARTS_TWO_GAMES.test(gap)) return true;
  if (isLinked(index) || /^.$|^\W+[a-z]\W+$/.test(gap)) return false;
  const slip = /^[\s|,]*([^\s|,]{1,8})[\s|,]*$/.exec(gap)?.[1];
  if (!slip || isLone(index - 1) || isLone(index)) return true;
  return slip.length > 1 && words.length < 8;
}

/** The widest separator parts a table's fields if they are too few to be frames, but not single words. */
function fieldsOf(run: Word[]): Word[][] {
  const fields = [/\|/, /[,\t]/]
    .map((separator) => split(run, ({ gap }) => separator.test(gap)))
    .find(({ length }) => length > 1);
  return fields && fields.length < Math.min(9, run.length) ? fields.flatMap(fieldsOf) : [run];
}

function split(words: Word[], isFirst: (word: Word, index: number) => boolean): Word[][] {
  const starts = words.flatMap((word, index) => (index === 0 || isFirst(word, index) ? index : []));
  return starts.map((start, index) => words.slice(start, starts[index + 1]));
}
