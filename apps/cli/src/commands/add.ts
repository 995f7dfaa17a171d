import type { ParseOptions } from "@tenpin/core";
import { Failure, WRONG_INPUT } from "../failure.js";
import { readLine } from "../read-line.js";
import { isDate, localDate } from "../records/dates.js";
import { chooseFile, type FileOption } from "../records/file.js";
import { acceptName } from "../records/names.js";
import { save } from "../save.js";
import { nextBall } from "../show.js";
import { printable } from "../text/output.js";

export async function add(
  given: string,
  line: string,
  options: FileOption & ParseOptions & { date?: string },
): Promise<void> {
  const name = acceptName(given);
  const { date = localDate(new Date()) } = options;
  if (!isDate(date)) {
    throw new Failure(`--date needs a real day, written YYYY-MM-DD, and not "${printable(date)}".`);
  }
  const game = readLine(line, options);
  if (!game.finished) {
    const message = `The game is not finished, so it was not saved: next is ${nextBall(game)}.`;
    throw new Failure(message, WRONG_INPUT);
  }
  await save(chooseFile(options), name, date, game);
}
