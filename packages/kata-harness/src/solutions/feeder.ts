import type { Answer } from "../games/answer.js";
import type { Question } from "../games/spellings.js";
import type { Clock } from "../process/clock.js";
import { hangs, type Run } from "../process/run.js";
import { lineFor } from "./program.js";
import {
  answerLines,
  endingOf,
  endsLike,
  scoreIn,
  wholeLines,
  withoutBanner,
  withoutEnding,
} from "./scores.js";
import type { Starter } from "./starter.js";

const OUTLIVES_INPUT: Answer = {
  kind: "hang",
  text: "an answer, but it does not stop at the end of its input",
};

/** Runs a program with games on its stdin, and tells a death at a game from one at the end of input. */
export class Feeder {
  #onBreak: Promise<Run> | undefined;
  /** For each number of lines, how many games were given when it was first printed. */
  readonly #gamesFor = new Map<number, number>();

  constructor(private readonly starter: Starter) {}

  async feed(batch: readonly Question[], clock: Clock, isCareful = false): Promise<Run> {
    const result = await this.starter.run(batch.map(lineFor), clock, isCareful);
    const count = wholeLines(result).length;
    if (!result.death && !this.#gamesFor.has(count)) this.#gamesFor.set(count, batch.length);
    return result;
  }

  /** A loop round `input()` ends in a crash, which is no answer to the last game. */
  async crashAtEnd(clock: Clock): Promise<string | undefined> {
    const { death } = await this.starter.withNoGame(clock);
    return death?.kind === "crash" ? death.text : undefined;
  }

  /** The lines of a run that are likely to answer its games. */
  async linesOf(result: Run, expected: number, clock: Clock): Promise<string[]> {
    const lines = wholeLines(result);
    if (lines.length <= (result.death ? 0 : expected)) return lines;
    const onNothing = await this.starter.withNoGame(clock);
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
    if (result.death?.kind === "hang")
      return (await this.#hangsAtEnd(result, clock)) ? OUTLIVES_INPUT : result.death;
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

  /** It has printed a score, and with no game it hangs too. */
  async #hangsAtEnd(result: Run, clock: Clock): Promise<boolean> {
    const lines = await this.linesOf(result, Infinity, clock);
    const hasScored = lines.some((line) => scoreIn(line).kind === "number");
    return hasScored && hangs(await this.starter.withNoGame(clock));
  }

  async #ending(idle: readonly string[], clock: Clock): Promise<string[]> {
    this.#onBreak ??= this.starter.run([""], clock.patient());
    return endingOf(idle, wholeLines(await this.#onBreak));
  }
}
