import type { Parsed, Span } from "@tenpin/core";

/** A game and where it stands. Its frames' spans count from its own start. */
export type Found = Span & Parsed;

/** What may be a game: its words or values, and whether the next number on its line is its total. */
export type Reading = Found & { readonly cells: readonly string[]; readonly agrees: boolean };

const MARK = String.raw`[XxFf\d/–—−①-⑨-]|[Ss][1-9]|\([1-9]\)`;
const KNOWN = new RegExp(`${MARK}|[\\s|,]`, "g");
const BALL = new RegExp(`^(?:${MARK}|10)$`);

/** How many characters are neither marks nor separators. */
export const strays = (text: string): number => text.replace(KNOWN, "").length;
export const isBall = (cell: string): boolean => BALL.test(cell);
export const isWhole = ({ game, problem }: Parsed): boolean => game.finished && !problem;
