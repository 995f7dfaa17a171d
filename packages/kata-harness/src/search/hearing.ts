// Puts sample games to a program. Spellings write many games alike, and each line gets only one start of its own.
import { type Answer, understands } from "../games/answer.js";
import { type Question, questionOf, type Spelling } from "../games/spellings.js";
import type { Sample } from "./samples.js";

const MOST_STARTS = 10;

/** A program, as far as the search for its spelling needs it. */
export interface Reader {
  lineFor(question: Question): string;
  /** How often it has been started in this search. */
  starts(): number;
  /** With `isCareful` it is not hurried. */
  alone(question: Question, isCareful: boolean): Promise<Reply>;
  /** What it prints for several games in one start, if it can be given several. */
  together?(questions: readonly Question[]): Promise<Answer[]>;
  /** How it crashes when it is given no game, if it can be given none. */
  crashOnNothing?(): Promise<string | undefined>;
}

export interface Reply {
  /** Each line, with any banner or chatter. */
  readonly printed: readonly Answer[];
  /** The one that is meant for the game. It may take further starts to tell which that is. */
  answer(): Promise<Answer>;
}

export class Hearing {
  readonly #replies = new Map<string, Reply>();
  /** Until it has, nothing shows how long it takes to score a game. */
  #hasAddedUp = false;

  constructor(private readonly reader: Reader) {}

  get startsLeft(): number {
    return MOST_STARTS - this.reader.starts();
  }

  get hasPrinted(): boolean {
    return [...this.#replies.values()].some(({ printed }) => printed.length > 0);
  }

  lineOf(spelling: Spelling, game: Sample): string {
    return this.reader.lineFor(questionOf(spelling, game.cells));
  }

  areAlike(game: Sample, one: Spelling, other: Spelling): boolean {
    return this.lineOf(one, game) === this.lineOf(other, game);
  }

  async scores(spelling: Spelling, game: Sample): Promise<boolean> {
    return hasTotals((await this.#reply(spelling, game)).printed, [game]);
  }

  /** In one start if it can be given several games, and otherwise from the last, which fails soonest. */
  async scoresAll(spelling: Spelling, games: readonly Sample[]): Promise<boolean> {
    const questions = games.map((game) => questionOf(spelling, game.cells));
    if (this.reader.together) return hasTotals(await this.reader.together(questions), games);
    for (const game of games.toReversed()) if (!(await this.scores(spelling, game))) return false;
    return true;
  }

  async answerTo(spelling: Spelling, game: Sample): Promise<Answer> {
    return (await this.#reply(spelling, game)).answer();
  }

  /** How near to the score it has come in a game that it has been given. NaN, if it printed no number. */
  errorOn(spelling: Spelling, game: Sample): number {
    const printed = this.#replies.get(this.lineOf(spelling, game))?.printed ?? [];
    const errors = printed.flatMap((line) =>
      line.kind === "number" ? Math.abs(line.value - game.total) : [],
    );
    return errors.sort((a, b) => a - b)[0] ?? Number.NaN;
  }

  async #reply(spelling: Spelling, game: Sample): Promise<Reply> {
    const line = this.lineOf(spelling, game);
    const reply =
      this.#replies.get(line) ??
      (await this.reader.alone(questionOf(spelling, game.cells), !this.#hasAddedUp));
    this.#replies.set(line, reply);
    this.#hasAddedUp ||= hasTotals(reply.printed, [game]);
    return reply;
  }
}

/** In order, whatever lies between them. */
function hasTotals(printed: readonly Answer[], games: readonly Sample[]): boolean {
  const due = games.map(({ total }) => total);
  for (const line of printed) if (due[0] !== undefined && understands(line, due[0])) due.shift();
  return due.length === 0;
}
