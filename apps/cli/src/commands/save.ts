import { format, type Game } from "@tenpin/core";
import { join as shellCommand } from "shlex";
import { appendGames } from "../records/append.js";
import { Failure } from "../terminal/failure.js";
import { print, printable, warn } from "../terminal/output.js";
import { captionedCard } from "../terminal/wording.js";

/** Saves a finished game and shows its card. If that fails, the game is left as a command to run. */
export async function save(file: string, name: string, date: string, game: Game): Promise<void> {
  try {
    await appendGames(file, [{ name, date, game }]);
  } catch (error) {
    const words = ["tenpin", "add", name, format(game, "sheet"), "--date", date, "--file", file];
    const retry = printable(shellCommand(words));
    throw new Failure(
      `${(error as Error).message}\nOnce that is put right, this saves the game:\n  ${retry}`,
    );
  }
  await print(captionedCard(game, name));
  warn(`Saved to ${printable(file)}.`);
}
