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
  readonly #fits = new Map<Spelling, Fit>();
  readonly #known = new Map<string, Answer>();
  #losesAnswers = false;

  constructor(private readonly reader: Reader) {}

  /** One for each spelling that has been tried, in the order that they first were. */
  get fits(): Fit[] {
    return [...this.#fits.values()];
  }

  /**
   * A spelling is followed up only if the first game is right in it. That game goes ahead of the rest
   * while they are likely to be lost with it, unless no other layout is left to be the program's.
   */
  async tryOut(spelling: Spelling, isLastHope: boolean): Promise<Fit> {
    const opens = async (): Promise<boolean> =>
      understands(await this.#alone(spelling, OPEN), OPEN.total);
    const isWary = this.#fits.size === 0 || (this.#losesAnswers && !isLastHope);
    const answers = isWary && !(await opens()) ? [] : await this.#together(spelling);
    return this.#oneByOne(spelling, answers, (await opens()) ? DECIDING : [OPEN]);
  }

  /** For a spelling that is worth following up in any case. */
  async hearOut(spelling: Spelling): Promise<Fit> {
    return this.#oneByOne(spelling, await this.#together(spelling), DECIDING);
  }

  areAlike(sample: Sample, one: Spelling, other: Spelling): boolean {
    return this.#lineOf(one, sample) === this.#lineOf(other, sample);
  }

  async #together(spelling: Spelling): Promise<Answer[]> {
    const questions = GAMES.map((sample) => questionOf(spelling, sample));
    const answers = inStep(await this.reader.together(questions));
    if (answers[0]) this.#known.set(this.#lineOf(spelling, OPEN), answers[0]);
    else this.#losesAnswers = true;
    return answers;
  }

  async #oneByOne(spelling: Spelling, answers: Answer[], games: readonly Sample[]): Promise<Fit> {
    for (const sample of games.slice(answers.length)) {
      if (!isWorthAsking(sample, answers)) break;
      answers.push(await this.#alone(spelling, sample));
    }
    this.#losesAnswers ||= answers.slice(0, 1).some(isFatal);
    const fit = fitFrom(spelling, GAMES, answers);
    this.#fits.set(spelling, fit);
    return fit;
  }

  async #alone(spelling: Spelling, sample: Sample): Promise<Answer> {
    const line = this.#lineOf(spelling, sample);
    const answer = this.#known.get(line) ?? (await this.reader.alone(questionOf(spelling, sample)));
    this.#known.set(line, answer);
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

function isWorthAsking(sample: Sample, soFar: readonly Answer[]): boolean {
  const [open, short] = soFar;
  if (open && short && !understands(open, OPEN.total) && !understands(short, SHORT_OPEN.total))
    return false;
  // One who cannot read a spare may yet show which signs it knows.
  return (sample === ALPHABET ? soFar.slice(0, 2) : soFar).every(({ kind }) => kind === "number");
}

function questionOf(spelling: Spelling, { cells }: Sample): Question {
  return { spelling, input: spelling.write(cells) };
}
