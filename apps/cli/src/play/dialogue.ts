import type { Game } from "@tenpin/core";
import { refuseName, tidyName } from "../records/names.js";
import { warn } from "../terminal/output.js";
import { Interruption } from "./inputs.js";
import { move, type Turn } from "./moves.js";

export const USAGE = "Usage: tenpin play [NAME]";

/** A way to talk with the bowler: by typed lines, or by a menu. */
export interface Desk {
  askLine(question: string): Promise<string | Interruption>;
  /** Shows the turn and gets an entry. For a finished game, an empty entry means "save it". */
  askBall(turn: Turn): Promise<string | Interruption>;
  suspend(): void;
  /** Leaves the terminal as it was found. */
  close(): void;
}

export async function askName(desk: Desk): Promise<string | Interruption> {
  for (;;) {
    const answer = await desk.askLine("Bowler's name: ");
    if (answer instanceof Interruption) {
      if (!["SIGINT", "SIGQUIT", "SIGTSTP"].includes(answer.cause)) return answer;
      warn("A name is needed. Ctrl-D quits.");
      continue;
    }
    const refusal = refuseName(answer);
    if (!refusal) return tidyName(answer);
    warn(`${refusal}\n${USAGE}`);
  }
}

/** Asks for balls until the game is ready to save, or something interrupts. */
export async function askBalls(desk: Desk, start: Game) {
  let turn: Turn = { game: start };
  for (;;) {
    const { game } = turn;
    const entry = await desk.askBall(turn);
    if (typeof entry === "string") {
      if (game.finished && entry === "") return { game };
      turn = move(game, entry);
    } else if (entry.cause === "SIGTSTP") {
      desk.suspend();
      turn = { game };
    } else {
      return { game, interruption: entry };
    }
  }
}
