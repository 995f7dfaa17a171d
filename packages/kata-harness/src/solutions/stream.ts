import { type Answer, isFatal } from "../games/answer.js";
import { type Question, type Spelling, WHOLE_GAME_SPELLINGS } from "../games/spellings.js";
import type { Clock } from "../process/clock.js";
import { type Run, run } from "../process/run.js";
import type { Reply } from "../search/hearing.js";
import { type FoundSpelling, spellingTakenBy } from "../search/program.js";
import { Feeder } from "./feeder.js";
import { commandLine, lineFor, type Program } from "./program.js";
import { scoreIn, wholeLines } from "./scores.js";
import { type Limits, padUnasked, type Solution, shouldStop } from "./solution.js";
import { Starter } from "./starter.js";

/** A program that reads games on stdin and prints a line for each, at once or at the end. */
export function streamSolution(program: Program, start: typeof run = run): Solution {
  const starter = new Starter((input, limit) =>
    start(program.argv, {
      cwd: program.cwd,
      // Python would hold its answers back from a pipe, and lose them if it hangs.
      env: { ...process.env, PYTHONUNBUFFERED: "1" },
      stdin: input.map((line) => `${line}\n`).join(""),
      allow: (lines) => (lines <= input.length ? limit : undefined),
    }),
  );
  const feeder = new Feeder(starter);

  async function ask(questions: readonly Question[], limits: Limits): Promise<Answer[]> {
    const { clock } = limits;
    const answers: Answer[] = [];

    // Buffering hides where a program stopped, so a game is blamed only if it fails alone.
    async function settle(batch: readonly Question[]): Promise<void> {
      const [first] = batch;
      if (!first || shouldStop(answers, questions, limits)) return;
      // Deaths come in runs, and in a batch each would have to be borne twice.
      const mayDie = answers.slice(-1).some(isFatal) || starter.hasHungOn([lineFor(first)], clock);
      if (batch.length === 1 || mayDie) {
        answers.push(await feeder.alone(first, clock));
        return settle(batch.slice(1));
      }

      const result = await feeder.feed(batch, clock);
      const { death } = result;
      const lines = await feeder.linesOf(result, batch.length, clock);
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
      await inParts(batch, death !== undefined);
      // A crash that no game causes alone comes from state, and must not pass unseen. But one at the
      // end of input may only have taken some unwritten output with it.
      const allFine = answers.slice(from).every(({ kind }) => kind === "number");
      const isUnexplained = death?.kind === "crash" && allFine && lines.length < batch.length;
      if (isUnexplained && death.text !== (await feeder.crashAtEnd(clock)))
        answers[from + stop] = death;
    }

    async function inParts(batch: readonly Question[], hasDied: boolean): Promise<void> {
      const from = answers.length;
      const [head, tail] = cut(batch);
      await settle(head);
      // If the head got through, the tail as a whole would only die again.
      const isDoomed = hasDied && tail.length > 1 && !answers.slice(from).some(isFatal);
      await (isDoomed ? inParts(tail, true) : settle(tail));
    }

    // A bad line may get no line back, or only a failing exit, so each has a run of its own.
    const batches = questions.some(({ bad }) => bad) ? questions.map((one) => [one]) : [questions];
    for (const batch of batches) await settle(batch);
    return padUnasked(answers, questions);
  }

  function spellingAmong(choices: readonly Spelling[], clock: Clock): Promise<FoundSpelling> {
    const before = starter.starts;
    const scoresIn = (result: Run): Answer[] => wholeLines(result).map((line) => scoreIn(line));
    async function alone(game: Question, isCareful: boolean): Promise<Reply> {
      const result = await feeder.feed([game], clock, isCareful);
      return { printed: scoresIn(result), answer: () => feeder.answerIn(result, game, clock) };
    }
    return spellingTakenBy(choices, {
      lineFor,
      starts: () => starter.starts - before,
      alone,
      together: async (games) => scoresIn(await feeder.feed(games, clock)),
      crashOnNothing: () => feeder.crashAtEnd(clock),
    });
  }

  return {
    identity: { called: `${commandLine(program.argv)}, with the games on stdin` },
    spellings: WHOLE_GAME_SPELLINGS,
    cheap: true,
    ask,
    askAnew: ask,
    spellingAmong,
    textOf: lineFor,
  };
}

/** Deaths mostly begin where a rung of the ladder does, so that is a better place than the middle. */
function cut(batch: readonly Question[]): [Question[], Question[]] {
  const nextRung = batch.findIndex(({ height }) => height !== batch[0]?.height);
  const at = nextRung > 0 ? nextRung : batch.length >> 1;
  return [batch.slice(0, at), batch.slice(at)];
}
