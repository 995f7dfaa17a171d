// A row of bowler.txt: name, date, two columns for each of nine frames, three for the tenth, score.
import { type Game, score } from "@tenpin/core";
import { plain, readFrame } from "./frames.js";

const COLUMNS = 24;
const FIRST_BALL = 2;
const TENTH = 9;

export interface SavedGame {
  readonly name: string;
  /** As it is written in the file. */
  readonly date: string;
  readonly marks: string;
  readonly score: number;
  readonly strikes: number;
  readonly spares: number;
}

export function writeRow(name: string, date: string, game: Game): string[] {
  const balls = game.frames.flatMap(({ balls }, index) =>
    Array.from({ length: index === TENTH ? 3 : 2 }, (_, column) => {
      const ball = balls[column];
      return ball?.foul ? "F" : String(ball?.pins ?? "");
    }),
  );
  return [name, date, ...balls, String(game.total)];
}

/** The game in a row, or what is wrong with the row. */
export function readRow(cells: string[]): SavedGame | string {
  // The score is the last column, whether or not there is one for the tenth's third ball.
  const last = cells.findLastIndex((cell) => cell.trim() !== "");
  if (last >= COLUMNS || cells.length < COLUMNS - 1) {
    const count = last >= COLUMNS ? last + 1 : cells.length;
    return `The row has ${count} ${count === 1 ? "column" : "columns"}, and a game has ${COLUMNS}: name, date, 21 balls and the score.`;
  }
  const name = cells[0]?.trim();
  if (!name) return "The bowler's name is missing from the first column.";

  const scoreColumn = Math.max(last, COLUMNS - 2);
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

/** Whether a row that is no game was never meant as one: a title, or the columns' headings. */
export function isHeading(row: string[]): boolean {
  const cells = row.map(plain);
  const [name = "", date = "", ...rest] = cells;
  const isBowling = (word: string) => /^(?:[\dXF/-]{1,3})$/i.test(word) && !/^F\d/i.test(word);
  const balls = (from: string[]) => from.flatMap((cell) => cell.split(/[\s|]+/)).filter(isBowling);
  if (/\d/.test(date)) return balls(rest).length === 0;
  if (balls(cells).length < 8) return true;
  // Frames and balls are often headed by their numbers, but then the date and the score are not.
  return date === "" ? name === "" && rest.length > 0 : !/^\d+$/.test(rest.findLast(Boolean) ?? "");
}
