// A row of bowler.txt: name, date, two columns for each of nine frames, three for the tenth, score.
// A game that is known only by its total has no balls, and may leave their columns out.
import { type Game, score } from "@tenpin/core";
import { plural } from "../terminal/wording.js";
import { Attempts } from "./attempts.js";
import { isFilled, type Row } from "./csv.js";
import { isBall, readFrame, tidyCell } from "./frames.js";
import { FRAMES, isTotal, PERFECT, PINS } from "./game-numbers.js";

const FIRST_BALL = 2;
const SCORE = 23;
const TENTH = FRAMES - 1;
const FEWEST_BALLS = 11;
const NO_NAME = "The bowler's name is missing from the first column.";

export interface FinishedGame {
  readonly name: string;
  readonly date: string;
  /** Or its total, if that is all that is known. */
  readonly game: Game | number;
}

export interface SavedGame {
  readonly line: number;
  readonly name: string;
  /** As it is written in the file. */
  readonly date: string;
  /** Empty, if only the total is known. */
  readonly marks: string;
  readonly score: number;
  readonly attempts: Attempts;
}

export function writeColumns({ name, date, game }: FinishedGame): string[] {
  if (typeof game === "number") {
    return [name, date, ...Array(SCORE - FIRST_BALL).fill(""), String(game)];
  }
  const balls = game.frames.flatMap(({ balls }, index) =>
    Array.from({ length: index === TENTH ? 3 : 2 }, (_, column) => {
      const ball = balls[column];
      return ball?.foul ? "F" : String(ball?.pins ?? "");
    }),
  );
  return [name, date, ...balls, String(game.total)];
}

/** The game in a row, or what is wrong with the row. Columns after the score are remarks. */
export function readColumns(row: Row): SavedGame | string {
  const { cells } = row;
  if (cells.length > SCORE + FEWEST_BALLS && countBalls(cells.slice(SCORE + 1)) >= FEWEST_BALLS) {
    return "More balls follow the score. Each game needs a row of its own.";
  }
  const withBalls = readWithBalls(row);
  if (typeof withBalls !== "string") return withBalls;
  const total = loneNumber(cells);
  return total === undefined ? withBalls : readTotal(row, total);
}

/** Whether a row has a game's 24 columns, legal or not. */
export function isShapedAsGame(cells: readonly string[]): boolean {
  if (cells.length > SCORE && isShapedAsTotal(cells) && isFilled(cells[SCORE] ?? "")) return true;
  const filled = cells.slice(FIRST_BALL, SCORE - 1).filter(isFilled);
  const isDated = /\d\D+\d/.test(cells[1] ?? "");
  return isDated && filled.length >= FEWEST_BALLS && countBalls(filled) === filled.length;
}

/** Whether a row has the shape of a game that is known by its total, with at most one slip. */
export function isShapedAsTotal(cells: readonly string[]): boolean {
  const number = loneNumber(cells);
  return number !== undefined && (isTotal(number) || mayBeDate(cells[1] ?? ""));
}

/** With no balls to vouch for it, only its date tells a game from an average or a sum. */
function mayBeDate(cell: string): boolean {
  return /\d/.test(cell) && !/^\d{1,3}(?:\.\d+)?$/.test(tidyCell(cell));
}

/** The number that stands where a score may, in a row that has no balls. */
function loneNumber(cells: readonly string[]): string | undefined {
  const column = cells.findIndex((cell, at) => at >= FIRST_BALL && isFilled(cell));
  const [number = "", ...rest] = cells.slice(column).map(tidyCell);
  if (column < 0 || !isNumber(number)) return undefined;
  if (column === SCORE || cells.length === FIRST_BALL + 1) return number;
  // A spreadsheet fills short rows out, so this may also be all that is left of a game's balls.
  const mayBeBalls = Number(number) <= PINS || rest.some((cell) => isNumber(cell) || isBall(cell));
  return !mayBeBalls && (column === FIRST_BALL || column === SCORE - 1) ? number : undefined;
}

function isNumber(text: string): boolean {
  return /^-?\d+(?:\.\d+)?$/.test(text);
}

function countBalls(cells: readonly string[]): number {
  return cells.map(tidyCell).filter(isBall).length;
}

function readTotal({ line, cells }: Row, total: string): SavedGame | string {
  const [name = "", date = ""] = cells.slice(0, FIRST_BALL).map((cell) => cell.trim());
  if (!name) return NO_NAME;
  if (!mayBeDate(date)) return "A game with no balls needs a date in the second column.";
  if (!isTotal(total)) {
    return `A game with no balls needs a score from 1 to ${PERFECT}, and not ${total.slice(0, 20)}.`;
  }
  return { line, name, date, marks: "", score: Number(total), attempts: new Attempts() };
}

function readWithBalls(row: Row): SavedGame | string {
  const { cells } = row;
  if (cells.length < SCORE) {
    return `The row has ${plural(cells.length, "column")}, and a game has 24: name, date, 21 balls and the score. With no balls, it is a name, a date and one score.`;
  }
  const full = readGame(row, SCORE);
  if (typeof full !== "string") return full;
  // Where the tenth has no third ball, the score may stand in that ball's column.
  const short = readGame(row, SCORE - 1);
  return typeof short !== "string" || Number(cells[SCORE - 1]) > PINS ? short : full;
}

function readGame({ line, cells }: Row, scoreColumn: number): SavedGame | string {
  const name = cells[0]?.trim();
  if (!name) return NO_NAME;

  let marks = "";
  const attempts = new Attempts();
  for (let index = 0; index <= TENTH; index++) {
    const from = FIRST_BALL + 2 * index;
    const frame = readFrame(index, cells, from, index === TENTH ? scoreColumn : from + 2);
    if (typeof frame === "string") return frame;
    marks += frame.marks;
    attempts.add(frame.attempts);
  }

  const total = score(marks);
  const stored = cells[scoreColumn] ?? "";
  if (stored !== String(total) && tidyCell(stored) !== String(total)) {
    return `The balls score ${total}, but the stored score is ${tidyCell(stored).slice(0, 20) || "missing"}.`;
  }
  return { line, name, date: cells[1]?.trim() ?? "", marks, score: total, attempts };
}
