import { type Answer, isFatal } from "../games/answer.js";
import { WHOLE_GAME_SPELLINGS } from "../games/spellings.js";
import { type Run, runChild } from "../process/child.js";
import { lastNumberIn, lineFor, noNumber, plainText } from "./program.js";
import { type Limits, padUnasked, type Question, type Solution, shouldStop } from "./solution.js";

/** A program that reads games on stdin and prints a line for each, at once or at the end. */
export function streamSolution(argv: readonly string[]): Solution {
  const feed = (batch: readonly Question[], limit: number) =>
    runChild(argv, {
      stdin: batch.map((question) => `${lineFor(question)}\n`).join(""),
      channel: 1,
      allow: (lines) => (lines <= batch.length ? limit : undefined),
    });

  async function ask(questions: readonly Question[], limits: Limits): Promise<Answer[]> {
    const { clock } = limits;
    const answers: Answer[] = [];
    let hasHung = false;

    async function alone(question: Question): Promise<Answer> {
      const run = await feed([question], clock.limit);
      clock.sawRun(run);
      return run.failure ?? linesOf(run, 1).map(scoreIn)[0] ?? noNumber("");
    }

    // Buffering hides where a program stopped, so a game is blamed only if it fails alone.
    async function settle(batch: readonly Question[]): Promise<void> {
      const [first] = batch;
      if (!first || shouldStop(answers, limits)) return;
      if (batch.length === 1) return void answers.push(await alone(first));

      const run = await feed(batch, hasHung ? clock.short : clock.limit);
      const lines = linesOf(run, batch.length);
      hasHung ||= run.failure?.kind === "hang";
      if (lines.length === batch.length && run.failure?.kind !== "hang") {
        return void answers.push(...lines.map(scoreIn));
      }

      const stop = lines.length < batch.length ? lines.length : 0;
      const culprit = run.failure && (await alone(batch[stop] as Question));
      if (culprit && isFatal(culprit)) {
        answers.push(...lines.slice(0, stop).map(scoreIn), culprit);
        return settle(batch.slice(stop + 1));
      }
      const from = answers.length;
      await settle(batch.slice(0, batch.length >> 1));
      await settle(batch.slice(batch.length >> 1));
      // A crash that no game causes alone comes from state, and must not pass unseen.
      const allFine = answers.slice(from).every(({ kind }) => kind === "number");
      if (run.failure?.kind === "crash" && allFine) answers[from + stop] = run.failure;
    }

    // A bad line may get no line back, or only a failing exit, so each has a run of its own.
    const batches = questions.some(({ bad }) => bad) ? questions.map((one) => [one]) : [questions];
    for (const batch of batches) await settle(batch);
    return padUnasked(answers, questions);
  }

  return {
    spellings: WHOLE_GAME_SPELLINGS,
    cheap: true,
    ask,
    isBroken: async (clock) => (await feed([], clock.full)).failure?.kind === "crash",
  };
}

/** The whole lines of output. Where there are too many, those with no score are taken for chatter. */
function linesOf({ output, failure }: Run, expected: number): string[] {
  const lines = output.split("\n");
  if (failure || lines.at(-1) === "") lines.pop();
  if (lines.length <= expected) return lines;
  const scores = lines.filter((line) => scoreIn(line).kind === "number");
  if (expected === 1) return scores.length > 0 ? scores.slice(-1) : [output];
  const bare = scores.filter((line) => /^\d+$/.test(plainText(line)));
  return [scores, bare].find(({ length }) => length === expected) ?? lines;
}

/** "Score: 167" is a score, and "24 so far" is not. */
function scoreIn(line: string): Answer {
  return /\d$/.test(plainText(line)) ? lastNumberIn(line) : noNumber(line);
}
