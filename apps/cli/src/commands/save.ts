import { format, type Game } from "@tenpin/core";
import * as shlex from "shlex";
import { printable } from "tenpin-text/printable";
import { appendGames } from "../records/append.js";
import type { FinishedGame } from "../records/columns.js";
import { Failure } from "../terminal/failure.js";

/** Saves finished games. If that fails, they are left as `retry`, a command that will do it. */
export async function save(
  file: string,
  games: readonly FinishedGame[],
  retry: string,
): Promise<void> {
  try {
    await appendGames(file, games);
  } catch (error) {
    const what = games.length > 1 ? "games" : "game";
    const advice = `Once that is put right, this saves the ${what}:\n  ${printable(retry)}`;
    throw new Failure(`${(error as Error).message}\n${advice}`);
  }
}

/** The command that adds a game, or some totals, to paste into a shell. */
export function addCommand(
  file: string,
  date: string,
  name: string,
  what: Game | number[],
): string {
  const words = Array.isArray(what) ? ["--total", what.join()] : [format(what, "sheet")];
  return shlex.join(["tenpin", "add", name, ...words, "--date", date, "--file", file]);
}
