import { printable } from "tenpin-text/printable";
import { streamLines } from "../terminal/lines.js";
import { print, warn } from "../terminal/output.js";
import type { Desk } from "./dialogue.js";
import { Inputs, Interruption } from "./inputs.js";
import { type Lane, nextLane, whoIsUp } from "./lane.js";
import { isCorrection, legalMarks, question, type Reaction } from "./moves.js";

/** A program that feeds the balls may wait for the save before it closes the pipe. */
const PATIENCE_MS = 1000;

/** One typed line for each answer, and no cursor movement: for pipes and screen readers. */
export function openPlainDesk(): Desk {
  const inputs = new Inputs<string>();
  const end = (): void => inputs.push(new Interruption("end"));
  (async () => {
    for await (const lines of streamLines(process.stdin)) {
      for (const line of lines) inputs.push(line);
    }
  })().then(end, end);

  async function askLine(prompt: string): Promise<string | Interruption> {
    process.stderr.write(prompt);
    const answer = await inputs.take();
    // A terminal echoes the Enter that ends a line. Nothing else does.
    if (!process.stdin.isTTY || answer instanceof Interruption) warn("");
    return answer;
  }

  async function askEntry({ lane, news, complaint }: Reaction): Promise<string | Interruption> {
    if (news) await print(news);
    if (complaint) warn(printable(complaint));
    const up = whoIsUp(lane);
    if (!up && !process.stdin.isTTY) return lastCorrection(lane);
    const answer = await askLine(
      up
        ? `${question(lane, up)} [${legalMarks(up).join(" ")} u e]: `
        : "Enter saves the game, u undoes, and edit changes a frame: ",
    );
    return typeof answer === "string" ? answer.trim() : answer;
  }

  /** After a pipe's last ball, only a correction is for this game. All else is for the next. */
  async function lastCorrection(lane: Lane): Promise<string> {
    const silence = new Interruption("end");
    const timer = setTimeout(() => inputs.push(silence), PATIENCE_MS);
    let input = await inputs.take();
    while (typeof input === "string" && input.trim() === "") input = await inputs.take();
    clearTimeout(timer);
    if (typeof input === "string" && isCorrection(input.trim())) return input.trim();
    if (nextLane(lane).bowlers.length > 0) {
      if (input !== silence) inputs.putBack(input);
    } else if (typeof input === "string") {
      const shown = printable(input.trim().slice(0, 20));
      warn(
        `The game was over, so the extra lines from "${shown}" on were not used. Check the card.`,
      );
    }
    return "";
  }

  return {
    askLine,
    askEntry,
    suspend: () => inputs.suspend(),
    close(): void {
      inputs.close();
      process.stdin.destroy();
    },
  };
}
