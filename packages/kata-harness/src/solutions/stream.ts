import { type Answer, isFatal, understands } from "../games/answer.js";
import { type Question, type Spelling, WHOLE_GAME_SPELLINGS } from "../games/spellings.js";
import type { Clock } from "../process/clock.js";
import { type Run, run } from "../process/run.js";
import { spellingByElimination } from "../search/elimination.js";
import { OPEN } from "../search/samples.js";
import { Feeder } from "./feeder.js";
import { cannotRun, commandLine, lineFor, type Program, spellingByTrial } from "./program.js";
import { answerLines, scoreIn } from "./scores.js";
import { type Limits, padUnasked, type Solution, shouldStop } from "./solution.js";

/** A program that reads games on stdin and prints a line for each, at once or at the end. */
export function streamSolution(program: Program, start: typeof run = run): Solution {
  const feeder = new Feeder(program, start);

  async function upToDeath(games: readonly Question[], clock: Clock): Promise<Answer[]> {
    const answers: Answer[] = [];
    for (const game of games) {
      const answer = await feeder.alone(game, clock);
      answers.push(answer);
      if (isFatal(answer)) break;
    }
    return answers;
  }

  async function ask(questions: readonly Question[], limits: Limits): Promise<Answer[]> {
    const { clock } = limits;
    const answers: Answer[] = [];

    // Buffering hides where a program stopped, so a game is blamed only if it fails alone.
    async function settle(batch: readonly Question[]): Promise<void> {
      const [first] = batch;
      if (!first || shouldStop(answers, questions, limits)) return;
      // Deaths come in runs, and in a batch each would have to be borne twice.
      if (batch.length === 1 || answers.slice(-1).some(isFatal)) {
        answers.push(await feeder.alone(first, clock));
        return settle(batch.slice(1));
      }

      const result = await feeder.feed(batch, clock);
      const { death } = result;
      const lines = answerLines(result, batch.length);
      if (lines.length === batch.length && (await feeder.gotThrough(result, batch, clock))) {
        return void answers.push(...lines.map((line) => scoreIn(line)));
      }

      const stop = lines.length < batch.length ? lines.length : 0;
      const culprit = death && (await feeder.alone(batch[stop] as Question, clock));
      if (culprit && isFatal(culprit)) {
        // The lines before it may be out of step with their games, by a banner or other chatter.
        await settle(batch.slice(0, stop));
        if (!shouldStop(answers, questions, limits)) answers.push(culprit);
        return settle(batch.slice(stop + 1));
      }
      const from = answers.length;
      await settle(batch.slice(0, batch.length >> 1));
      await settle(batch.slice(batch.length >> 1));
      // A crash that no game causes alone comes from state, and must not pass unseen. But one at the
      // end of input may only have taken some unwritten output with it.
      const allFine = answers.slice(from).every(({ kind }) => kind === "number");
      const isUnexplained = death?.kind === "crash" && allFine && lines.length < batch.length;
      if (isUnexplained && death.text !== (await feeder.crashAtEnd(clock)))
        answers[from + stop] = death;
    }

    // A bad line may get no line back, or only a failing exit, so each has a run of its own.
    const batches = questions.some(({ bad }) => bad) ? questions.map((one) => [one]) : [questions];
    for (const batch of batches) await settle(batch);
    return padUnasked(answers, questions);
  }

  async function spellingAmong(choices: readonly Spelling[], clock: Clock): Promise<Spelling> {
    const runs: Run[] = [];
    async function tryOnce(batch: readonly Question[]): Promise<Answer[]> {
      const result = await feeder.feed(batch, clock, (output) =>
        output.split("\n").some(isOpening),
      );
      runs.push(result);
      const lines = answerLines(result, batch.length);
      const answers = lines.map((line) => scoreIn(line));
      if (answers.length === batch.length) return answers;
      // A banner may stand before the answer to the first game.
      const first = lines.findIndex(isOpening);
      if (result.death && first >= 0) return [...answers.slice(first), result.death];
      // A hang may have taken the answers with it, and costs too much to learn nothing from.
      return result.death?.kind === "hang" ? upToDeath(batch, clock) : [];
    }
    const found = await spellingByElimination(choices, { lineFor, start: tryOnce });
    if (found) return found;
    const isBroken = async (): Promise<boolean> => (await feeder.crashAtEnd(clock)) !== undefined;
    const crashes = runs.flatMap(({ death, output }) =>
      death?.kind === "crash" && !output ? death : [],
    );
    if (
      crashes[0] &&
      crashes.length === runs.length &&
      crashes[0].text === (await feeder.crashAtEnd(clock))
    )
      throw cannotRun(crashes[0]);
    return spellingByTrial(choices, ask, clock, isBroken);
  }

  return {
    identity: { called: `${commandLine(program.argv)}, with the games on stdin` },
    spellings: WHOLE_GAME_SPELLINGS,
    cheap: true,
    ask,
    spellingAmong,
    textOf: lineFor,
  };
}

/** Whether a line has the total of the first game that a program is given, as no banner has. */
function isOpening(line: string): boolean {
  return understands(scoreIn(line), OPEN.total);
}
