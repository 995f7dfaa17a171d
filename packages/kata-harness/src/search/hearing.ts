// Puts the sample games to a program in one spelling after another, with as few starts as will do.
import { type Answer, isFatal, understands } from "../games/answer.js";
import type { Question, Spelling } from "../games/spellings.js";
import {
  ALPHABET,
  EXAMPLES,
  OPEN,
  SAMPLES,
  type Sample,
  SHORT_OPEN,
  SPARE,
  STRIKE,
} from "./samples.js";
import { type Fit, fitFrom } from "./spelling.js";

/** Each needs one more thing to be read rightly: the layout, then a miss, a spare, a strike and the tenth. */
export const DECIDING = [
  ...[OPEN, SHORT_OPEN, SPARE, ALPHABET, STRIKE],
  ...EXAMPLES.toSorted((a, b) => Number(b.hasBonus) - Number(a.hasBonus)),
];
const GAMES = [...new Set([...DECIDING, ...SAMPLES])];

/** A program, as far as a hearing needs it. */
export interface Reader {
  /** Two spellings may come to the same line. */
  lineFor(question: Question): string;
  alone(question: Question): Promise<Answer>;
  /** In one start: an answer for each. Failing that, whatever it printed, and then its death if it died. */
  together(questions: readonly Question[]): Promise<Answer[]>;
}

export class Hearing {
  /** One for each spelling that has been tried. */
  readonly fits: Fit[] = [];
  /** The answer to each line that has been the first of a run. */
  readonly known = new Map<string, Answer>();
  #losesAnswers = false;

  constructor(private readonly reader: Reader) {}

  /** `isLastHope`: no other layout is left to be the program's. */
  async tryOut(spelling: Spelling, isLastHope: boolean): Promise<Fit> {
    const questions = GAMES.map((sample) => questionOf(spelling, sample));
    const isWorthAll = await this.#isWorthAll(spelling, isLastHope);
    const answers = isWorthAll ? inStep(await this.reader.together(questions)) : [];
    if (answers[0]) this.known.set(this.#lineOf(spelling, OPEN), answers[0]);
    else this.#losesAnswers = true;

    for (const sample of DECIDING.slice(answers.length)) {
      if (!isWorthAsking(sample, answers)) break;
      answers.push(await this.#alone(spelling, sample));
    }
    const fit = fitFrom(spelling, GAMES, answers);
    this.fits.push(fit);
    return fit;
  }

  areAlike(sample: Sample, one: Spelling, other: Spelling): boolean {
    return this.#lineOf(one, sample) === this.#lineOf(other, sample);
  }

  /** A death may take all the answers of a run with it. Where that is likely, one game goes ahead. */
  async #isWorthAll(spelling: Spelling, isLastHope: boolean): Promise<boolean> {
    if (this.fits.length === 0) return !isFatal(await this.#alone(spelling, OPEN));
    if (isLastHope || !this.#losesAnswers) return true;
    return understands(await this.#alone(spelling, OPEN), OPEN.total);
  }

  async #alone(spelling: Spelling, sample: Sample): Promise<Answer> {
    const line = this.#lineOf(spelling, sample);
    const answer = this.known.get(line) ?? (await this.reader.alone(questionOf(spelling, sample)));
    this.known.set(line, answer);
    return answer;
  }

  #lineOf(spelling: Spelling, sample: Sample): string {
    return this.reader.lineFor(questionOf(spelling, sample));
  }
}

/** Among a banner or other chatter, only right answers are known to be in step with their games. */
function inStep(printed: readonly Answer[]): Answer[] {
  if (printed.length === GAMES.length && !printed.some(isFatal)) return [...printed];
  const first = printed.findIndex((answer) => understands(answer, OPEN.total));
  const answers: Answer[] = [];
  for (const [at, { total }] of GAMES.entries()) {
    const answer = first < 0 ? undefined : printed[first + at];
    if (!answer || !(understands(answer, total) || isFatal(answer))) break;
    answers.push(answer);
  }
  return answers;
}

/** Whether the next game deserves a start of its own. */
function isWorthAsking(sample: Sample, soFar: readonly Answer[]): boolean {
  if (soFar[0] && !understands(soFar[0], OPEN.total)) return false;
  // One who cannot read a spare may yet show which signs it knows.
  return (sample === ALPHABET ? soFar.slice(0, 2) : soFar).every(({ kind }) => kind === "number");
}

function questionOf(spelling: Spelling, { cells }: Sample): Question {
  return { spelling, input: spelling.write(cells) };
}
