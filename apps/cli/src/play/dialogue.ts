import { refuseName, tidyName } from "../records/names.js";
import { warn } from "../terminal/output.js";
import { Interruption } from "./inputs.js";
import { type Lane, whoIsUp } from "./lane.js";
import { move, type Reaction } from "./moves.js";

export const USAGE = "Usage: tenpin play [NAME]";

/** A way to talk with the user: by typed lines, or by a menu. */
export interface Desk {
  askLine(prompt: string): Promise<string | Interruption>;
  /** Shows the reaction and gets the next entry. When nobody is up, an empty one means "save". */
  askEntry(reaction: Reaction): Promise<string | Interruption>;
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

/** What the dialogue needs of the files. */
interface Clerk {
  /** Is given the lane before each question, and may answer with a complaint of its own. */
  keep(lane: Lane): string | undefined;
  /** Fails if this bowler's game could not be saved. */
  admit(name: string): Promise<void>;
}

/** Takes entries until the lane is ready to save, or something interrupts. */
export async function keepScore(
  desk: Desk,
  start: Lane,
  clerk: Clerk,
): Promise<{ lane: Lane; interruption?: Interruption }> {
  let reaction: Reaction = { lane: start };
  for (;;) {
    const { lane } = reaction;
    const complaint = clerk.keep(lane);
    const entry = await desk.askEntry(complaint ? { ...reaction, complaint } : reaction);
    if (typeof entry === "string") {
      if (entry === "" && !whoIsUp(lane)) return { lane };
      reaction = await react(lane, entry, clerk);
    } else if (entry.cause === "SIGTSTP") {
      desk.suspend();
      reaction = { lane };
    } else {
      return { lane, interruption: entry };
    }
  }
}

/** One name that cannot be saved would keep the whole lane's games out of the file. */
async function react(lane: Lane, entry: string, { admit }: Clerk): Promise<Reaction> {
  const reaction = move(lane, entry);
  const { latest } = reaction.lane;
  if (latest?.kind !== "join" || latest.before !== lane) return reaction;
  return admit(latest.now.name).then(
    () => reaction,
    ({ message }: Error) => ({ lane, complaint: message }),
  );
}
