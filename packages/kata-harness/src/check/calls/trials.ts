// Tries steps on a few simple games.
import { type Answer, UNASKED, understands } from "../../games/answer.js";
import { type Cell, cellsOf, wholeGame } from "../../games/cells.js";
import { asText, type Input, type Spelling } from "../../games/spellings.js";
import type { Errand } from "../../languages/driver.js";
import type { Reply } from "../../languages/protocol.js";
import type { Clock } from "../../process/clock.js";
import { type Call, movesFor } from "../../solutions/call.js";
import { askCode, type Code } from "../../solutions/code.js";

export interface Sample {
  readonly cells: readonly Cell[];
  readonly total: number;
}

function sample(line: string): Sample {
  const game = wholeGame(line);
  return { cells: cellsOf(game), total: game.total };
}

/** It has no sign but digits, and a total that is no length or count of anything in it. */
export const OPEN = sample("12 34 21 43 11 22 31 13 41 23");
/** For a solution whose one mistake spoils the first: in the tenth, say. */
export const SHORT_OPEN = sample("43 51");
export const STRIKE = sample("X 34 21 43 11 22 31 13 41 23");
export const SPARE = sample("5/ 34 21 43 11 22 31 13 41 23");
/** A solution that has met only the kata's own examples may know these and no others. */
export const WITH_EXTRA_BALLS = [sample("X ".repeat(12)), sample(`${"5/ ".repeat(10)}5`)];

/** Past either of these, nothing more is tried, so that a search ends in good time. */
const MOST_HANGS = 12;
const MOST_TRIALS = 8000;

export class Trials {
  readonly #known = new Map<string, Reply>();
  #hangs = 0;

  /** With `afresh`, no trial sees what another left behind. */
  constructor(
    private readonly clock: Clock,
    private readonly afresh: boolean,
  ) {}

  /** The replies to a game, in each of the call's spellings that writes it differently. */
  async replies(
    want: Errand["want"],
    { code, steps, spellings }: Call,
    game = OPEN,
  ): Promise<Reply[]> {
    const replies: Reply[] = [];
    for (const input of spellings.length > 0 ? distinctInputs(spellings, game) : [""]) {
      const reply = await this.#try(code, {
        want,
        moves: movesFor(steps, input),
        afresh: this.afresh,
      });
      replies.push(reply);
      if (want === "score" && understands(reply.answer, game.total)) break;
    }
    return replies;
  }

  async #try(code: Code, errand: Errand): Promise<Reply> {
    const keyFor = (want: Errand["want"]) => JSON.stringify([code.part.target, want, errand.moves]);
    const known = this.#known.get(keyFor(errand.want));
    if (known) return known;
    if (this.#hangs >= MOST_HANGS || this.#known.size >= MOST_TRIALS)
      return { members: [], answer: UNASKED };
    const [reply] = (await askCode(code, [errand], { clock: this.clock, hangs: 1 })) as [Reply];
    if (reply.answer.kind === "hang") this.#hangs++;
    // A list of members ends with an answer, so it serves for a score as well.
    this.#known.set(keyFor(errand.want), reply).set(keyFor("score"), reply);
    return reply;
  }

  async answers(call: Call, game = OPEN): Promise<Answer[]> {
    return (await this.replies("score", call, game)).map(({ answer }) => answer);
  }

  async getsAnyRight(call: Call, games: readonly Sample[]): Promise<boolean> {
    for (const game of games) {
      const answers = await this.answers(call, game);
      if (answers.some((answer) => understands(answer, game.total))) return true;
      if (answers.every(({ kind }) => kind === "hang")) break;
    }
    return false;
  }
}

function distinctInputs(spellings: readonly Spelling[], { cells }: Sample): Input[] {
  const inputs = spellings.map((spelling) => spelling.write(cells));
  return [...new Map(inputs.map((input) => [asText(input), input])).values()];
}
