import { type Answer, answerOf } from "../games/answer.js";
import { WHOLE_GAME_SPELLINGS } from "../games/spellings.js";
import type { Solution } from "./solution.js";

/** A function in this process. */
export function functionSolution(scorer: (input: never) => unknown): Solution {
  return {
    spellings: WHOLE_GAME_SPELLINGS,
    cheap: true,
    async ask(questions) {
      const answers: Answer[] = [];
      for (const { input } of questions) {
        // A copy, since a solution may use up the list that it is given.
        answers.push(await answerOf(() => scorer(structuredClone(input) as never)));
      }
      return answers;
    },
  };
}
