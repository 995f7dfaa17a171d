// Tries steps on a few simple games.
import { type Answer, UNASKED, understands } from "../../games/answer.js";
import { type Rack, racksOf, wholeGame } from "../../games/racks.js";
import { asText, type Input, type Spelling } from "../../games/spellings.js";
import type { Reply } from "../../languages/protocol.js";
import type { Clock } from "../../process/clock.js";
import { type Call, movesFor } from "../../solutions/call.js";
import { askCode } from "../../solutions/code.js";

export interface Sample {
  readonly racks: readonly Rack[];
  readonly total: number;
}

function sample(line: string): Sample {
  const game = wholeGame(line);
  return { racks: racksOf(game), total: game.total };
}

/** It has no sign but digits, and a total that is no length or count of anything in it. */
export const OPEN = sample("12 34 21 43 11 22 31 13 41 23");
/** For a solution whose one mistake spoils the first: in the tenth, say. */
export const SHORT_OPEN = sample("43 51");
export const STRIKE = sample("X 34 21 43 11 22 31 13 41 23");
export const SPARE = sample("5/ 34 21 43 11 22 31 13 41 23");
/** A solution that has met only the kata's own examples may know these and no others. */
export const WITH_EXTRA_BALLS = [sample("X ".repeat(12)), sample(`${"5/ ".repeat(10)}5`)];

const MOST_HANGS = 16;

export class Trials {
  /** What has hung is not run again. */
  readonly #hung = new Map<string, Reply>();

  /** With `afresh`, no trial sees what another left behind. */
  constructor(
    private readonly clock: Clock,
    private readonly afresh: boolean,
  ) {}

  /** The replies to a game, in each of the call's spellings that writes it differently. */
  async replies(
    want: "members" | "score",
    { code, steps, spellings }: Call,
    game = OPEN,
  ): Promise<Reply[]> {
    const inputs = spellings.length > 0 ? distinctInputs(spellings, game) : [""];
    const replies: Reply[] = [];
    for (const input of inputs) {
      const moves = movesFor(steps, input);
      const key = JSON.stringify([code.name, moves]);
      let reply = this.#hung.get(key);
      if (!reply && this.#hung.size < MOST_HANGS) {
        [reply] = await askCode(code, [{ want, moves, afresh: this.afresh }], {
          clock: this.clock,
          hangs: 1,
        });
      }
      if (reply?.answer.kind === "hang") this.#hung.set(key, reply);
      replies.push(reply ?? { members: [], answer: UNASKED });
      if (want === "score" && reply && understands(reply.answer, game.total)) break;
    }
    return replies;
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

function distinctInputs(spellings: readonly Spelling[], { racks }: Sample): Input[] {
  const inputs = spellings.map((spelling) => spelling.write(racks));
  return [...new Map(inputs.map((input) => [asText(input), input])).values()];
}
