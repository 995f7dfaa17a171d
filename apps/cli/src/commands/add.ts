import type { ParseOptions } from "@tenpin/core";
import { forgetSaved } from "../play/unsaved.js";
import { isDate, localDate } from "../records/dates.js";
import { chooseFile, type FileOption } from "../records/file.js";
import { acceptName } from "../records/names.js";
import { Failure, WRONG_INPUT } from "../terminal/failure.js";
import { outliveOutput, print, printable, warn } from "../terminal/output.js";
import { captionedCard, nextBall } from "../terminal/wording.js";
import { legalGame } from "./legal-game.js";
import { save } from "./save.js";

export async function add(
  given: string,
  line: string,
  options: FileOption & ParseOptions & { date?: string },
): Promise<void> {
  outliveOutput();
  const name = acceptName(given);
  const { date = localDate(new Date()) } = options;
  if (!isDate(date)) {
    throw new Failure(`--date needs a real day, written YYYY-MM-DD, and not "${printable(date)}".`);
  }
  const game = legalGame(line, options);
  if (!game.finished) {
    const message = `The game is not finished, so it was not saved: next is ${nextBall(game)}.`;
    throw new Failure(message, WRONG_INPUT);
  }

  const file = chooseFile(options);
  await save(file, date, [{ name, game }]);
  forgetSaved(file, { name, game });
  await print(captionedCard(game, name));
  warn(`Saved to ${printable(file)}.`);
}
