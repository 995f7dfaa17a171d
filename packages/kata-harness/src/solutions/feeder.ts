import type { Answer } from "../games/answer.js";
import type { Question } from "../games/spellings.js";
import type { Clock } from "../process/clock.js";
import type { Run, run } from "../process/run.js";
import { lineFor, type Program } from "./program.js";
import {
  answerLines,
  endingOf,
  endsLike,
  scoreIn,
  wholeLines,
  withoutBanner,
  withoutEnding,
} from "./scores.js";

/** Runs a program with games on its stdin, and tells a crash at a game from one at the end of input. */
export class Feeder {
  starts = 0;
  #onNothing: Promise<Run> | undefined;
  #onBreak: Promise<Run> | undefined;
  /** For each number of lines, how many games were given when it was first printed. */
  readonly #gamesFor = new Map<number, number>();

  constructor(
    private readonly program: Program,
    private readonly start: typeof run,
  ) {}

  async feed(batch: readonly Question[], clock: Clock): Promise<Run> {
    await this.timeStart(clock);
    const result = await this.#run(batch.map(lineFor), clock);
    const count = wholeLines(result).length;
    if (!result.death && !this.#gamesFor.has(count)) this.#gamesFor.set(count, batch.length);
    return result;
  }

  /** Whether the clock has seen a start. If it has seen only time-outs, a run with no game may show one. */
  async timeStart(clock: Clock): Promise<boolean> {
    if (clock.isBlind) await this.#withNoGame(clock);
    return !clock.isBlind;
  }

  /** A loop round `input()` ends in a crash, which is no answer to the last game. */
  async crashAtEnd(clock: Clock): Promise<string | undefined> {
    const { death } = await this.#withNoGame(clock);
    return death?.kind === "crash" ? death.text : undefined;
  }

  /** The lines of a run that are likely to answer its games. */
  async linesOf(result: Run, expected: number, clock: Clock): Promise<string[]> {
    const lines = wholeLines(result);
    if (lines.length <= (result.death ? 0 : expected)) return lines;
    const onNothing = await this.#withNoGame(clock);
    if (result.death && onNothing.death && result.output === onNothing.output) return [];
    const idle = wholeLines(onNothing);
    const mayHaveEnding = !result.death && endsLike(idle, lines.slice(-1));
    const ending = mayHaveEnding ? await this.#ending(idle, clock) : [];
    const rest = withoutBanner(withoutEnding(lines, ending), withoutEnding(idle, ending));
    return answerLines(result.death || rest.length >= expected ? rest : lines, expected);
  }

  async alone(question: Question, clock: Clock): Promise<Answer> {
    return this.answerIn(await this.feed([question], clock), question, clock);
  }

  /** From a run that was given that game alone. */
  async answerIn(result: Run, question: Question, clock: Clock): Promise<Answer> {
    if (result.death?.kind === "hang") return result.death;
    const [line = ""] = await this.linesOf(result, 1, clock);
    const answer = scoreIn(line, question.bad);
    if (!result.death) return answer;
    return answer.kind === "number" && (await this.crashAtEnd(clock)) ? answer : result.death;
  }

  /**
   * Whether a run got through its games. With chatter, one that crashed sooner can have as many lines,
   * and so can one that reads only the first game.
   */
  async gotThrough(result: Run, batch: readonly Question[], clock: Clock): Promise<boolean> {
    const { death } = result;
    if (!death) return this.#gamesFor.get(wholeLines(result).length) === batch.length;
    if (death.kind !== "crash") return false;
    if (death.text === (await this.crashAtEnd(clock))) return true;
    const [last] = await this.linesOf(await this.feed(batch.slice(-1), clock), 1, clock);
    return last !== undefined && last === (await this.linesOf(result, batch.length, clock)).at(-1);
  }

  #withNoGame(clock: Clock): Promise<Run> {
    this.#onNothing ??= clock.timeIdle((by) => this.#run([], by));
    return this.#onNothing;
  }

  async #ending(idle: readonly string[], clock: Clock): Promise<string[]> {
    this.#onBreak ??= this.#run([""], clock.patient());
    return endingOf(idle, wholeLines(await this.#onBreak));
  }

  #run(input: readonly string[], clock: Clock): Promise<Run> {
    this.starts++;
    return clock.time((by) =>
      this.start(this.program.argv, {
        cwd: this.program.cwd,
        // Python would hold its answers back from a pipe, and lose them if it hangs.
        env: { ...process.env, PYTHONUNBUFFERED: "1" },
        stdin: input.map((line) => `${line}\n`).join(""),
        allow: (lines) => (lines <= input.length ? by.limit : undefined),
      }),
    );
  }
}
