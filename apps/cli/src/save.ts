import { format, type Game } from "@tenpin/core";
import { Failure } from "./failure.js";
import { appendGame } from "./records/append.js";
import { showCard } from "./show.js";
import { print, printable, warn } from "./text/output.js";
import { shellCommand } from "./text/shell.js";

/** Saves a finished game and shows its card. If that fails, the game is left as a command to run. */
export async function save(file: string, name: string, date: string, game: Game): Promise<void> {
  try {
    await appendGame(file, name, date, game);
  } catch (error) {
    const words = ["tenpin", "add", name, format(game, "sheet"), "--date", date, "--file", file];
    const retry = printable(shellCommand(words));
    throw new Failure(
      `${(error as Error).message}\nOnce that is put right, this saves the game:\n  ${retry}`,
    );
  }
  await print(showCard(game, name));
  warn(`Saved to ${printable(file)}.`);
}
