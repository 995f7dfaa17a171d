// The only file that holds patterns. All else speaks of the tokens that it makes.
import { parse, type Span } from "@tenpin/core";

/** A word is letters, digits and marks in a row. All but a `word` of prose could be balls. */
type WordKind =
  | "number" // 7, 81, 167
  | "marks" // X, 7/, -, X7/9-
  | "smudge" // marks with one wrong key, or that key alone: 9o, 7.2, Z
  | "date" // marks that also read as a day or a time: 3/14, 19:30
  | "label" // what may be a game's number: G1, #4, the 2 of "game 2"
  | "word"; // Ann, 2026-03-14, lane 12

type Kind = WordKind | keyof typeof PUNCTUATION;

export interface Token extends Span {
  readonly kind: Kind;
  readonly text: string;
}

/** Tried in this order, before a word is. */
const PUNCTUATION = {
  newline: /\r?\n/,
  separator: /[,|\t]|\\[|t]/,
  comment: /\/\/+|\/\*+|\*\/|#(?![[({\d])|(?<!\S);;+/,
  /** Arrows, tags and escapes, which end a line as far as a game goes. */
  border: /(?<!\S)-+>(?!\S)|=>|→|<!--|<\/?\w+>|\\[nr]/,
  /** What shows that there is more: dots, or the side of a box on a drawn card. */
  more: /\.\.\.|[…│]/,
  /** What joins two lists or two strings, in one language or another. */
  joiner: /\+[+=]?|(?<= )(?:<<|<>|:::?|\.\.?|[@&])(?= )/,
  quote: /["`“”«»]|(?<![\p{L}\d])['‘](?!\()|['’](?!\p{L})/u,
  open: /[[{]|\((?![1-9]\)[\d/F-])/,
  close: /[\])}]/,
  /** Scripts such as Chinese put no space around a game, and none of their letters is a wrong key. */
  word: /\p{Lo}[\p{Lo}\p{M}]*/u,
  sign: /(?!#\d)[^\s\p{L}\p{N}(/×–—−-]|-(?=>)|[–—](?=\p{L}{3})/u,
};

const SPLIT = /\([1-9]\)(?=[\d/F-])|(?<=[X/])\([1-9]\)/;
/** A dash is no mark in an arrow, or where it leads into a remark. */
const DASH = /[−-](?!>)|[–—](?!\p{L}{3})/u;
/** A sign belongs to a word within a name or a number, or in place of a second ball: `9?`. */
const INNER_SIGN = /_+(?=\w)|(?<=\d)[.:](?=\d)|(?<= \d)[?=](?!\w)/;
const WORD = new RegExp(
  String.raw`#?(?:(?!\p{Lo})[\p{L}\p{M}\p{N}/×]|${DASH.source}|${SPLIT.source}|${INNER_SIGN.source})+`,
  "u",
);

const KINDS = Object.keys(PUNCTUATION) as Kind[];
const TOKEN = new RegExp(
  [...Object.values(PUNCTUATION).map(({ source }) => `(${source})`), WORD.source].join("|"),
  "gu",
);

export function scan(source: string): Token[] {
  const tokens: Token[] = [];
  for (let match = TOKEN.exec(source); match; match = TOKEN.exec(source)) {
    const text = match[0];
    const start = match.index;
    const kind = KINDS[match.indexOf(text, 1) - 1] ?? kindOfWord(text, source, start);
    tokens.push({ kind, text, start, end: start + text.length });
  }
  return tokens;
}

const FULL_DATE = /^(?:19|20)\d\d([-/.])\d\d?\1\d\d?$|^\d\d?([-/.])\d\d?\2(?:19|20)?\d\d$/;
const DAY_OR_TIME = /^(?:(?:0?[1-9]|[12]\d|3[01])(?:[-/](?=\d)|$)){2}$|^[0-2]?\d:[0-5]\d$/;
/** Words and names that would otherwise be a wrong key: "a", "I", "Xu". */
const SHORT_WORD = /^(?:[AaI]|X[aeiou])$/;
/** Marks that a word of prose does not have. It may well have an f, a g or one x. */
const PLAIN_MARK = /[\p{N}X/×–—−-]|x.*x/u;

function kindOfWord(text: string, source: string, start: number): WordKind {
  if (text.length > 1 && !PLAIN_MARK.test(text)) return "word";
  if (/^#?\d+$/.test(text)) return kindOfNumber(text, source.slice(Math.max(0, start - 16), start));
  if (/^G\d$/.test(text)) return "label";
  if (DAY_OR_TIME.test(text)) return "date";
  if (FULL_DATE.test(text) || SHORT_WORD.test(text)) return "word";
  const strays = new Set([...text.replace(/[Ss(]([1-9])\)?/g, "$1")].filter(isStray));
  if (strays.size === 0) return "marks";
  return strays.size === 1 ? "smudge" : "word";
}

const PLACE = /\b(?:lane|week|round):? +$/i;
const MONTH =
  /\b(?:(?:jan|febr?)(?:uary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|(?:sept?|oct|nov|dec)(?:[eo]m?ber)?)\.? +$/i;
const GAME = /(?<!\w|the )game +$/i;

/** The word before a number may claim it. */
function kindOfNumber(text: string, before: string): WordKind {
  if (PLACE.test(before) || (Number(text) <= 31 && MONTH.test(before))) return "word";
  return text.startsWith("#") || GAME.test(before) ? "label" : "number";
}

const STRAYS = new Map<string, boolean>();

/** The core knows the marks, and is asked once about each character. */
function isStray(char: string): boolean {
  if (!STRAYS.has(char)) STRAYS.set(char, parse(char).problem?.code === "unknown-mark");
  return STRAYS.get(char) as boolean;
}

/** Whether a text could hold any of a game. Most cannot, and need not be scanned. */
export const hasMarks = (text: string): boolean => /[\dX]|- ?[-/]|\bx/.test(text);

/** A line with its escaped separators spelt out. Every offset stays. */
export const unescaped = (line: string): string =>
  line.replaceAll("\\|", " |").replaceAll("\\t", "  ");

/** A line's cells, as the core cuts them. */
export const cellsIn = (line: string): (Span & { value: string })[] =>
  Array.from(line.matchAll(/[^\s|,]+/g), ({ 0: value, index }) => ({
    value,
    start: index,
    end: index + value.length,
  }));

export const isBall = (text: string): boolean => /^(?:\D|\d|10|S\d)$/i.test(text);

export const isLetter = (text: string): boolean => /^[a-z]$/i.test(text);

export const isDash = (text: string): boolean => /^[–—−-]$/.test(text);

/** Two or three sizes with X between, as in `18 X 24` or `1/2-13X2`. */
export const isMeasure = (text: string): boolean =>
  /^(?:[\d/-]*\d ?X ?){1,2}(?:[\d/-]*\d)?$/.test(text);

/** How often a text has each of the marks that other writing seldom has: `X`, `7/` and `9-`. */
export function countMarks(text: string): Record<"strikes" | "spares" | "misses", number> {
  const count = (mark: RegExp) => text.match(mark)?.length ?? 0;
  return { strikes: count(/X/g), spares: count(/[\d-]\//g), misses: count(/\d[–—−-]/g) };
}

export const namesBowling = (text: string): boolean => /bowl(?:ing|er)/i.test(text);

export const namesTenpin = (text: string): boolean => /(?<![a-z])ten[-_ ]?pin(?!g)/i.test(text);
