import { setTimeout } from "node:timers/promises";
import { type Answer, UNASKED } from "../games/answer.js";
import { type Question, type Spelling, WHOLE_GAME_SPELLINGS } from "../games/spellings.js";
import type { Clock } from "../process/clock.js";
import { hasSpareCore, inParallel } from "../process/parallel.js";
import { type Run, run } from "../process/run.js";
import type { Reply } from "../search/hearing.js";
import { type FoundSpelling, spellingTakenBy } from "../search/program.js";
import { commandLine, lastNumberIn, lineFor, type Program } from "./program.js";
import { type Limits, type Solution, shouldStop } from "./solution.js";
import { Starter } from "./starter.js";

/** A program that is run once for each game, with the game in the place of `{}`. */
export function perGameSolution(
  { argv, cwd }: Program,
  progress: (done: number, total: number) => void,
  start: typeof run = run,
): Solution {
  const starter = new Starter(([line = ""], limit) => {
    const words = argv.map((word) => word.split("{}").join(line));
    return start(words, { cwd, allow: (lines) => (lines === 0 ? limit : undefined) });
  });

  function ask(questions: readonly Question[], limits: Limits): Promise<Answer[]> {
    const arrived: Answer[] = [];
    return inParallel(questions, async (question) => {
      if (shouldStop(arrived, questions, limits)) return UNASKED;
      const answer = answerIn(await starter.run([lineFor(question)], limits.clock));
      progress(arrived.push(answer), questions.length);
      return answer;
    });
  }

  /** Copies run side by side in any case. So a run with no game joins a slow first one, and has the full time. */
  async function firstRun(line: string, clock: Clock): Promise<Run> {
    const result = starter.run([line], clock);
    const overdue = setTimeout(clock.shortLimit, undefined, { ref: false });
    const isSlow = !(await Promise.race([result, overdue]));
    if (isSlow && hasSpareCore()) await starter.withNoGame(clock);
    return result;
  }

  function spellingAmong(choices: readonly Spelling[], clock: Clock): Promise<FoundSpelling> {
    const before = starter.starts;
    const runOn = (line: string, isCareful: boolean): Promise<Run> =>
      starter.starts === 0 ? firstRun(line, clock) : starter.run([line], clock, isCareful);
    return spellingTakenBy(choices, {
      lineFor,
      starts: () => starter.starts - before,
      alone: (game, isCareful) => runOn(lineFor(game), isCareful).then(replyIn),
    });
  }

  return {
    identity: { called: `${commandLine(argv)}, once for each game` },
    spellings: WHOLE_GAME_SPELLINGS,
    cheap: false,
    ask,
    askAnew: ask,
    spellingAmong,
    textOf: lineFor,
  };
}

function answerIn({ death, output }: Run): Answer {
  return death ?? lastNumberIn(output);
}

function replyIn(result: Run): Reply {
  const answer = answerIn(result);
  return { printed: [answer], answer: async () => answer };
}
