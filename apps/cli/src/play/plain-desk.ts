import { streamLines } from "../terminal/lines.js";
import { print, printable, warn } from "../terminal/output.js";
import { nextBall } from "../terminal/wording.js";
import type { Desk } from "./dialogue.js";
import { Inputs, Interruption } from "./inputs.js";
import { legalMarks } from "./moves.js";

/** One typed line for each answer, and no cursor movement: for pipes and screen readers. */
export function openPlainDesk(): Desk {
  const inputs = new Inputs<string>();
  const end = () => inputs.push(new Interruption("end"));
  (async () => {
    for await (const lines of streamLines(process.stdin)) {
      for (const line of lines) inputs.push(line);
    }
  })().then(end, end);

  async function askLine(question: string) {
    process.stderr.write(question);
    const answer = await inputs.take();
    // A terminal echoes the Enter that ends a line. Nothing else does.
    if (!process.stdin.isTTY || answer instanceof Interruption) warn("");
    return answer;
  }

  return {
    askLine,
    async askBall({ game, news, complaint }) {
      if (news) await print(news);
      if (complaint) warn(printable(complaint));
      if (game.finished && !process.stdin.isTTY) return "";
      const answer = await askLine(
        game.finished
          ? "Enter saves the game, and u takes back the last ball: "
          : `Next is ${nextBall(game)} [${legalMarks(game).join(" ")} u]: `,
      );
      return typeof answer === "string" ? answer.trim() : answer;
    },
    suspend: () => inputs.suspend(),
    close() {
      inputs.close();
      process.stdin.destroy();
    },
  };
}
