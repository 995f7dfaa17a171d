// A row of bowler.txt: name, date, two columns for each of nine frames, three for the tenth, score.
import { type Game, score } from "@tenpin/core";
import { isBall, plain, readFrame } from "./frames.js";

const FIRST_BALL = 2;
const SCORE = 23;
const TENTH = 9;
const FEWEST_BALLS = 11;

export interface FinishedGame {
  readonly name: string;
  readonly date: string;
  readonly game: Game;
}

export interface SavedGame {
  readonly name: string;
  /** As it is written in the file. */
  readonly date: string;
  readonly marks: string;
  readonly score: number;
  readonly strikes: number;
  readonly spares: number;
}

export function writeColumns({ name, date, game }: FinishedGame): string[] {
  const balls = game.frames.flatMap(({ balls }, index) =>
    Array.from({ length: index === TENTH ? 3 : 2 }, (_, column) => {
      const ball = balls[column];
      return ball?.foul ? "F" : String(ball?.pins ?? "");
    }),
  );
  return [name, date, ...balls, String(game.total)];
}

/** The game in a row, or what is wrong with the row. Columns after the score are remarks. */
export function readColumns(cells: readonly string[]): SavedGame | string {
  if (cells.length < SCORE) {
    const count = cells.length === 1 ? "1 column" : `${cells.length} columns`;
    return `The row has ${count}, and a game has 24: name, date, 21 balls and the score.`;
  }
  if (cells.length > SCORE + FEWEST_BALLS && countBalls(cells.slice(SCORE + 1)) >= FEWEST_BALLS) {
    return "More balls follow the score. Each game needs a row of its own.";
  }
  const full = readGame(cells, SCORE);
  if (typeof full !== "string") return full;
  // Where the tenth has no third ball, the score may stand in that ball's column.
  const short = readGame(cells, SCORE - 1);
  return typeof short !== "string" || Number(cells[SCORE - 1]) > 10 ? short : full;
}

/** Whether a row has a game's shape, legal or not. */
export function isShapedAsGame(cells: readonly string[]): boolean {
  const filled = cells.slice(FIRST_BALL, SCORE - 1).filter((cell) => cell.trim() !== "");
  const isDated = /\d\D+\d/.test(cells[1] ?? "");
  return isDated && filled.length >= FEWEST_BALLS && countBalls(filled) === filled.length;
}

function countBalls(cells: readonly string[]): number {
  return cells.map(plain).filter(isBall).length;
}

function readGame(cells: readonly string[], scoreColumn: number): SavedGame | string {
  const name = cells[0]?.trim();
  if (!name) return "The bowler's name is missing from the first column.";

  let marks = "";
  let strikes = 0;
  let spares = 0;
  for (let index = 0; index <= TENTH; index++) {
    const from = FIRST_BALL + 2 * index;
    const frame = readFrame(index, cells, from, index === TENTH ? scoreColumn : from + 2);
    if (typeof frame === "string") return frame;
    marks += frame.marks;
    strikes += frame.strikes;
    spares += frame.spares;
  }

  const total = score(marks);
  const stored = cells[scoreColumn] ?? "";
  if (stored !== String(total) && plain(stored) !== String(total)) {
    return `The balls score ${total}, but the stored score is ${plain(stored).slice(0, 20) || "missing"}.`;
  }
  return { name, date: cells[1]?.trim() ?? "", marks, score: total, strikes, spares };
}
