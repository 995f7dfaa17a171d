// Finds the scores in what a program printed.
import type { Answer } from "../games/answer.js";
import type { Run } from "../process/run.js";
import { lastNumberIn, noNumber, plainText } from "./program.js";

const REFUSAL =
  /so far|error|invalid|illegal|unfinished|incomplete|cannot|can't|\bnot\b|too (?:many|few)|must/i;

/** From the widest to the narrowest: what a line with a score in it may look like. */
const SCORE_LINES = [/\d/, /\d$|(?:scor|total|result).*\d|\d (?:points|pts)/i, /\d$/, /^\d+$/];

/** "Score: 167" and "You scored 167 points!" are scores. "24 so far" and "Error in frame 3." are not. */
export function scoreIn(line: string): Answer {
  const text = plainText(line);
  if (!/\d$/.test(text) && REFUSAL.test(text)) return noNumber(line);
  return lastNumberIn(/\d+(?= (?:points|pts))/i.exec(text)?.[0] ?? line);
}

/** The whole lines of output. Where there are too many, those with no score are taken for chatter. */
export function answerLines({ output, death }: Run, expected: number): string[] {
  const lines = output.split("\n");
  if (death || lines.at(-1) === "") lines.pop();
  if (lines.length <= expected) return lines;
  const numeric = lines.filter((line) => scoreIn(line).kind === "number");
  const sifted = SCORE_LINES.map((pattern) =>
    numeric.filter((line) => pattern.test(plainText(line))),
  );
  if (expected > 1) return sifted.find(({ length }) => length === expected) ?? lines;
  return [sifted[1]?.at(-1) ?? numeric.at(-1) ?? output];
}
