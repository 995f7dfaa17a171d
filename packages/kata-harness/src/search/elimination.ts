// Which spelling does a program take? Each try costs a start, so each rules out as many as it can:
// a game that goes wrong rules out every spelling that writes that game in the same way.
import type { Answer } from "../games/answer.js";
import { isInMarks, type Question, type Spelling } from "../games/spellings.js";
import { ALPHABET, EXAMPLES, OPEN, SAMPLES, type Sample, SHORT_OPEN, SPARE } from "./samples.js";
import { addsUp, bestFit, type Fit, fitFrom, isRightOn } from "./spelling.js";

/** Each needs one more thing to be read rightly: the layout, then a miss, a spare, a strike and the tenth. */
const DECIDING = [OPEN, SHORT_OPEN, SPARE, ALPHABET, ...EXAMPLES];
const GAMES = [...new Set([...DECIDING, ...SAMPLES])];

interface Reader {
  /** Two spellings may come to the same line. */
  lineFor(question: Question): string;
  /** The answers end where the program did, and there are none if they cannot be told apart. */
  start(questions: readonly Question[]): Promise<Answer[]>;
}

/** There is none if too little came back to go by. */
export async function spellingByElimination(
  spellings: readonly Spelling[],
  { start, lineFor }: Reader,
): Promise<Spelling | undefined> {
  const fits: Fit[] = [];
  let left = spellings;
  let isAllHeard = true;
  for (let spelling = left[0]; spelling; spelling = left[0]) {
    const questions = GAMES.map(({ cells }) => ({ spelling, input: spelling.write(cells) }));
    const answers = await start(questions);
    const fit = fitFrom(spelling, GAMES, answers);
    if (EXAMPLES.every((sample) => isRightOn(fit, sample))) return spelling;
    left = left.filter((other) => other !== fit.spelling && !isRuledOut(other, fit, fits, lineFor));
    fits.push(fit);
    isAllHeard &&= answers.length === GAMES.length;
  }
  const best = bestFit(fits);
  // One who reads marks may add up numbers too, a digit at a time, but not a 10.
  const isProved = best && addsUp(best) && (isInMarks(best.spelling) || isRightOn(best, ALPHABET));
  return isProved || isAllHeard ? best?.spelling : undefined;
}

function isRuledOut(
  other: Spelling,
  fit: Fit,
  earlier: readonly Fit[],
  lineFor: Reader["lineFor"],
): boolean {
  // Zeros or numbers could hide a mistake from one who reads X and -.
  if (isRightOn(fit, ALPHABET) && other.alphabet !== fit.spelling.alphabet) return true;
  const isAlikeOn = ({ cells }: Sample, spelling: Spelling): boolean =>
    lineFor({ spelling, input: spelling.write(cells) }) ===
    lineFor({ spelling: fit.spelling, input: fit.spelling.write(cells) });
  // Each hang costs a wait, and one who scores a spare has shown how it takes its frames.
  const hasHung = fit.probes.some(({ answer }) => answer.kind === "hang");
  if (hasHung && isRightOn(fit, SPARE) && !isAlikeOn(SPARE, other)) return true;
  const wrong = DECIDING.find((sample) => !isRightOn(fit, sample)) as Sample;
  const isAlike = (spelling: Spelling): boolean => isAlikeOn(wrong, spelling);
  // What was right before has only been lost, with the output of a program that crashed later.
  return (
    isAlike(other) && !earlier.some((each) => isAlike(each.spelling) && isRightOn(each, wrong))
  );
}
