import { format } from "@tenpin/core";
import * as shlex from "shlex";
import type { Bowler } from "../play/lane.js";
import { resumeCommand } from "../play/resume-command.js";
import { appendGames } from "../records/append.js";
import { Failure } from "../terminal/failure.js";
import { printable } from "../terminal/output.js";

/** Saves finished games. If that fails, they are left as one command that will do it. */
export async function save(file: string, date: string, bowlers: readonly Bowler[]): Promise<void> {
  try {
    await appendGames(
      file,
      bowlers.map((bowler) => ({ ...bowler, date })),
    );
  } catch (error) {
    const retry = printable(retryCommand(file, date, bowlers));
    const what = bowlers.length > 1 ? "games" : "game";
    throw new Failure(
      `${(error as Error).message}\nOnce that is put right, this saves the ${what}:\n  ${retry}`,
    );
  }
}

function retryCommand(file: string, date: string, bowlers: readonly Bowler[]): string {
  const [bowler, ...others] = bowlers;
  if (!bowler || others.length > 0) return resumeCommand(bowlers, { file });
  const line = format(bowler.game, "sheet");
  return shlex.join(["tenpin", "add", bowler.name, line, "--date", date, "--file", file]);
}
