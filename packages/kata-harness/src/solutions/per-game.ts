import { availableParallelism } from "node:os";
import type { Answer } from "../games/answer.js";
import { type Question, WHOLE_GAME_SPELLINGS } from "../games/spellings.js";
import type { Clock } from "../process/clock.js";
import { run } from "../process/run.js";
import { commandLine, lastNumberIn, lineFor } from "./program.js";
import { padUnasked, type Solution, shouldStop } from "./solution.js";

/** A program that is run once for each game, with the game in the place of `{}`. */
export function perGameSolution(
  argv: readonly string[],
  progress: (done: number, total: number) => void,
): Solution {
  async function askOne(question: Question, clock: Clock): Promise<Answer> {
    const words = argv.map((word) => word.split("{}").join(lineFor(question)));
    const result = await run(words, { allow: (lines) => (lines === 0 ? clock.limit : undefined) });
    clock.sawRun(result);
    return result.death ?? lastNumberIn(result.output);
  }

  return {
    identity: { called: `${commandLine(argv)}, once for each game` },
    spellings: WHOLE_GAME_SPELLINGS,
    cheap: false,
    isBroken: async () => true,
    async ask(questions, limits) {
      const answers: Answer[] = [];
      const arrived: Answer[] = [];
      const queue = questions.entries();
      const work = async () => {
        for (const [index, question] of queue) {
          if (shouldStop(arrived, limits)) return;
          answers[index] = await askOne(question, limits.clock);
          progress(arrived.push(answers[index]), questions.length);
        }
      };
      await Promise.all(Array.from({ length: availableParallelism() }, work));
      return padUnasked(answers, questions);
    },
  };
}
