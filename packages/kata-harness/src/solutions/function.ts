import type { Answer } from "../games/answer.js";
import { WHOLE_GAME_SPELLINGS } from "../games/spellings.js";
import { answerFrom, answerFromThrow } from "../languages/javascript/answer.js";
import type { Solution } from "./solution.js";

/** A function in this process. */
export function functionSolution(scorer: (input: never) => unknown, called: string): Solution {
  return {
    identity: { called },
    spellings: WHOLE_GAME_SPELLINGS,
    cheap: true,
    async ask(questions) {
      const answers: Answer[] = [];
      for (const { input } of questions) {
        try {
          // A copy, since a solution may use up the list that it is given.
          answers.push(answerFrom(await scorer(structuredClone(input) as never)));
        } catch (error) {
          answers.push(answerFromThrow(error, import.meta.url));
        }
      }
      return answers;
    },
  };
}
