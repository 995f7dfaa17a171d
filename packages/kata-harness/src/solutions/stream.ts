import { type Answer, isFatal } from "../games/answer.js";
import { type Question, type Spelling, WHOLE_GAME_SPELLINGS } from "../games/spellings.js";
import type { Clock } from "../process/clock.js";
import { type Run, run } from "../process/run.js";
import { spellingByElimination } from "../search/elimination.js";
import { OPEN } from "../search/samples.js";
import { cannotRun, commandLine, lineFor, type Program, spellingByTrial } from "./program.js";
import { answerLines, scoreIn } from "./scores.js";
import { type Limits, padUnasked, type Solution, shouldStop } from "./solution.js";

/** A program that reads games on stdin and prints a line for each, at once or at the end. */
export function streamSolution({ argv, cwd }: Program, start: typeof run = run): Solution {
  let onNothing: Promise<Run> | undefined;

  async function feed(batch: readonly Question[], clock: Clock): Promise<Run> {
    const { limit } = clock;
    const result = await start(argv, {
      cwd,
      stdin: batch.map((question) => `${lineFor(question)}\n`).join(""),
      allow: (lines) => (lines <= batch.length ? limit : undefined),
    });
    clock.sawRun(result);
    return result;
  }

  /** A loop round `input()` ends in a crash, which is no answer to the last game. */
  async function crashAtEnd(clock: Clock): Promise<string | undefined> {
    onNothing ??= feed([], clock.patient());
    const { death } = await onNothing;
    return death?.kind === "crash" ? death.text : undefined;
  }

  async function alone(question: Question, clock: Clock): Promise<Answer> {
    const result = await feed([question], clock);
    const answer = scoreIn(answerLines(result, 1)[0] ?? "", question.bad);
    if (!result.death) return answer;
    const hasScored = result.death.kind === "crash" && answer.kind === "number";
    return hasScored && (await crashAtEnd(clock)) ? answer : result.death;
  }

  async function ask(questions: readonly Question[], limits: Limits): Promise<Answer[]> {
    const { clock } = limits;
    const answers: Answer[] = [];

    // Buffering hides where a program stopped, so a game is blamed only if it fails alone.
    async function settle(batch: readonly Question[]): Promise<void> {
      const [first] = batch;
      if (!first || shouldStop(answers, questions, limits)) return;
      if (batch.length === 1) return void answers.push(await alone(first, clock));

      const result = await feed(batch, clock);
      const { death } = result;
      const lines = answerLines(result, batch.length);
      if (lines.length === batch.length && death?.kind !== "hang") {
        return void answers.push(...lines.map((line) => scoreIn(line)));
      }

      const stop = lines.length < batch.length ? lines.length : 0;
      const culprit = death && (await alone(batch[stop] as Question, clock));
      if (culprit && isFatal(culprit)) {
        answers.push(...lines.slice(0, stop).map((line) => scoreIn(line)), culprit);
        return settle(batch.slice(stop + 1));
      }
      const from = answers.length;
      await settle(batch.slice(0, batch.length >> 1));
      await settle(batch.slice(batch.length >> 1));
      // A crash that no game causes alone comes from state, and must not pass unseen. But one at the
      // end of input may only have taken some unwritten output with it.
      const allFine = answers.slice(from).every(({ kind }) => kind === "number");
      const isUnexplained = death?.kind === "crash" && allFine && lines.length < batch.length;
      if (isUnexplained && death.text !== (await crashAtEnd(clock))) answers[from + stop] = death;
    }

    // A bad line may get no line back, or only a failing exit, so each has a run of its own.
    const batches = questions.some(({ bad }) => bad) ? questions.map((one) => [one]) : [questions];
    for (const batch of batches) await settle(batch);
    return padUnasked(answers, questions);
  }

  async function spellingAmong(choices: readonly Spelling[], clock: Clock): Promise<Spelling> {
    const runs: Run[] = [];
    async function tryOnce(batch: readonly Question[]): Promise<Answer[]> {
      const result = await feed(batch, clock);
      runs.push(result);
      const answers = answerLines(result, batch.length).map((line) => scoreIn(line));
      if (answers.length === batch.length) return answers;
      // A banner may stand before the answer to the first game.
      const first = answers.findIndex(
        (each) => each.kind === "number" && each.value === OPEN.total,
      );
      return result.death && first >= 0 ? answers.slice(first) : [];
    }
    const found = await spellingByElimination(choices, { lineFor, start: tryOnce });
    if (found) return found;
    const isBroken = async (): Promise<boolean> => (await crashAtEnd(clock)) !== undefined;
    const crashes = runs.flatMap(({ death, output }) =>
      death?.kind === "crash" && !output ? death : [],
    );
    if (
      crashes[0] &&
      crashes.length === runs.length &&
      crashes[0].text === (await crashAtEnd(clock))
    )
      throw cannotRun(crashes[0]);
    return spellingByTrial(choices, ask, clock, isBroken);
  }

  return {
    identity: { called: `${commandLine(argv)}, with the games on stdin` },
    spellings: WHOLE_GAME_SPELLINGS,
    cheap: true,
    ask,
    spellingAmong,
    textOf: lineFor,
  };
}
