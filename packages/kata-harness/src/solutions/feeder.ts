import type { Answer } from "../games/answer.js";
import type { Question } from "../games/spellings.js";
import type { Clock } from "../process/clock.js";
import type { Run, run } from "../process/run.js";
import { lineFor, type Program } from "./program.js";
import { answerLines, scoreIn } from "./scores.js";

/** Runs a program with games on its stdin, and tells a crash at a game from one at the end of input. */
export class Feeder {
  #onNothing: Promise<Run> | undefined;

  constructor(
    private readonly program: Program,
    private readonly start: typeof run,
  ) {}

  async feed(batch: readonly Question[], clock: Clock): Promise<Run> {
    const result = await this.start(this.program.argv, {
      cwd: this.program.cwd,
      // Python would hold its answers back from a pipe, and lose them if it hangs.
      env: { ...process.env, PYTHONUNBUFFERED: "1" },
      stdin: batch.map((question) => `${lineFor(question)}\n`).join(""),
      allow: (lines) => (lines <= batch.length ? clock.limit : undefined),
    });
    clock.sawRun(result);
    return result;
  }

  /** A loop round `input()` ends in a crash, which is no answer to the last game. */
  async crashAtEnd(clock: Clock): Promise<string | undefined> {
    const { death } = await this.#withNoGame(clock);
    return death?.kind === "crash" ? death.text : undefined;
  }

  async alone(question: Question, clock: Clock): Promise<Answer> {
    const result = await this.feed([question], clock);
    const answer = scoreIn(answerLines(result, 1)[0] ?? "", question.bad);
    if (!result.death) return answer;
    const hasScored =
      result.death.kind === "crash" &&
      answer.kind === "number" &&
      (await this.#hasAnswered(result, clock));
    return hasScored && (await this.crashAtEnd(clock)) ? answer : result.death;
  }

  /** Whether a run got through its games. With chatter, one that crashed sooner can have as many lines. */
  async gotThrough(result: Run, batch: readonly Question[], clock: Clock): Promise<boolean> {
    const { death } = result;
    if (death?.kind !== "crash") return !death;
    if (death.text === (await this.crashAtEnd(clock))) return true;
    const last = await this.feed(batch.slice(-1), clock);
    const endsAlike = answerLines(last, 1)[0] === answerLines(result, batch.length).at(-1);
    return endsAlike && this.#hasAnswered(last, clock);
  }

  /** What it prints with no game is a banner, even if that has a number in it. */
  async #hasAnswered({ output }: Run, clock: Clock): Promise<boolean> {
    return output !== (await this.#withNoGame(clock)).output;
  }

  #withNoGame(clock: Clock): Promise<Run> {
    this.#onNothing ??= this.feed([], clock.patient());
    return this.#onNothing;
  }
}
