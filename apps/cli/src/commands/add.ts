import type { Game, ParseOptions } from "@tenpin/core";
import { printable } from "tenpin-text/printable";
import { forgetSaved } from "../play/unsaved.js";
import { localDate } from "../records/dates.js";
import { chooseFile, type FileOption } from "../records/file.js";
import { PINS } from "../records/game-numbers.js";
import { acceptName } from "../records/names.js";
import { Failure, WRONG_INPUT } from "../terminal/failure.js";
import { outliveOutput, print, warn } from "../terminal/output.js";
import { captionedCard, nextBall, sumOf } from "../terminal/wording.js";
import { listedTotals } from "./flag-values.js";
import { legalGame } from "./legal-game.js";
import { addCommand, save } from "./save.js";

interface Options extends FileOption, ParseOptions {
  readonly date?: string;
  readonly total?: number[];
}

export async function add(
  given: string,
  line: string | undefined,
  options: Options,
): Promise<void> {
  outliveOutput();
  const name = acceptName(given);
  const { date = localDate(new Date()), total } = options;
  const file = chooseFile(options);
  if (total && line !== undefined) {
    throw new Failure(
      "Give a line or --total, and not both. Totals are joined by commas: 187,201.",
    );
  }

  if (total) {
    const games = total.map((game) => ({ name, date, game }));
    await save(file, games, addCommand(file, date, name, total));
    await print(`${name}: ${sumOf(total)}`);
  } else if (line !== undefined) {
    const game = finishedGame(line, options);
    await save(file, [{ name, date, game }], addCommand(file, date, name, game));
    forgetSaved(file, { name, game });
    await print(captionedCard(game, name));
  } else {
    throw new Failure("Give the game's line, or its score alone with --total.");
  }
  warn(`Saved to ${printable(file)}.`);
}

function finishedGame(line: string, options: ParseOptions): Game {
  const totals = listedTotals(line);
  const advice = totals?.every((total) => total > PINS)
    ? `\nFor a game known only by its score, use --total ${totals.join()}.`
    : "";
  const game = legalGame(line, options, advice);
  if (game.finished) return game;
  const message = `The game is not finished, so it was not saved: next is ${nextBall(game)}.`;
  throw new Failure(message + advice, WRONG_INPUT);
}
