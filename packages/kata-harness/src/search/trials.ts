// Makes calls for the search, each in newly loaded code, and remembers the replies.

import type { Call } from "../calls/call.js";
import { type Answer, isHang, UNASKED, understands } from "../games/answer.js";
import type { Cell } from "../games/cells.js";
import { asText, type Input, questionOf, type Spelling } from "../games/spellings.js";
import { CannotLoad, type Errand, type Runner } from "../languages/driver.js";
import { type Reply, targetsOf } from "../languages/protocol.js";
import type { Clock } from "../process/clock.js";
import type { Code } from "./code.js";
import { OPEN, type Sample } from "./samples.js";
import type { Ask } from "./spelling.js";

/** Past any of these, no other call is tried, so that a search ends in good time. */
const MOST_HANGS = 12;
/** A crash costs only a start, and some code exits at each spelling but its own. */
const MOST_CRASHES = 50;
const MOST_TRIALS = 8000;
/** Code that loads only once in a process needs a start for each trial. */
const MOST_FAILED_LOADS = 500;
/** A file that has loaded, and then fails in a new process, does so by chance: it may play a random game. */
const MOST_UNLUCKY_LOADS = 10;

/** The reply to one way of writing a game, and the spellings that write it so. */
export interface Trial extends Reply {
  readonly spellings: readonly Spelling[];
}

/** Whether a trial on the game of open frames gave its total. */
export function givesTheTotal({ answer }: Trial): boolean {
  return understands(answer, OPEN.total);
}

export class Trials {
  readonly #known = new Map<string, Reply>();
  #hangs = 0;
  #crashes = 0;
  #failedLoads = 0;
  #unluckyLoads = 0;

  constructor(private readonly clock: Clock) {}

  get areOver(): boolean {
    return (
      this.#hangs >= MOST_HANGS ||
      this.#crashes >= MOST_CRASHES ||
      this.#known.size >= MOST_TRIALS ||
      this.#failedLoads >= MOST_FAILED_LOADS ||
      this.#unluckyLoads >= MOST_UNLUCKY_LOADS
    );
  }

  /** What a call that takes no game gives, and the members of that. */
  async inspect(code: Code, call: Call): Promise<Reply> {
    return (await this.#replies(code, call, [""], 1))[0] as Reply;
  }

  /** The replies to a game, and the members of each, in every way that some spellings write it. */
  async inEach(
    code: Code,
    call: Call,
    spellings: readonly Spelling[],
    sample = OPEN,
  ): Promise<Trial[]> {
    const ways = waysToWrite(sample, spellings);
    const replies = await this.#replies(
      code,
      call,
      ways.map(([input]) => input),
      MOST_HANGS,
    );
    return ways.map(([, alike], at) => ({ ...(replies[at] as Reply), spellings: alike }));
  }

  /** For the fit of one call. Half of a fit could give the wrong spelling, so it has hangs of its own to spend. */
  asking(code: Code, call: Call): Ask {
    const most = this.areOver ? 0 : this.#hangs + MOST_HANGS;
    return async (questions, { deaths }) => {
      const replies = await this.#replies(
        code,
        call,
        questions.map(({ input }) => input),
        deaths,
        () => this.#hangs >= most,
      );
      return replies.map(({ answer }) => answer);
    };
  }

  async answerTo(
    code: Code,
    call: Call,
    spelling: Spelling,
    cells: readonly Cell[],
  ): Promise<Answer> {
    const [answer] = await this.asking(code, call)([questionOf(spelling, cells)], { deaths: 1 });
    return answer as Answer;
  }

  /** The answer to the last of some games, which are played in one load. It is not remembered. */
  async afterOthers({ runner }: Code, call: Call, games: readonly Input[]): Promise<Answer> {
    const errands = games.map((input, at) => ({ want: "score" as const, input, afresh: at === 0 }));
    const replies = await this.#carryOut(runner, call, errands);
    return replies[games.length - 1]?.answer ?? UNASKED;
  }

  async #replies(
    { runner }: Code,
    call: Call,
    inputs: readonly Input[],
    mostHangs: number,
    isOver = (): boolean => this.areOver,
  ): Promise<Reply[]> {
    const path = JSON.stringify(call, (field, value) => (field === "member" ? value.id : value));
    const keyOf = (input: Input): string => path + JSON.stringify(input);
    const asked = new Map(inputs.map((input) => [keyOf(input), input]));
    while (!isOver()) {
      const untried = this.#untried([...asked.keys()], mostHangs);
      if (untried.length === 0) break;
      const errands = untried.map((key) => ({
        want: "members" as const,
        input: asked.get(key) as Input,
        afresh: true,
      }));
      for (const reply of await this.#carryOut(runner, call, errands)) {
        if (isHang(reply.answer)) this.#hangs++;
        if (reply.answer.kind === "crash") this.#crashes++;
        this.#known.set(untried.shift() as string, reply);
      }
    }
    return inputs.map((input) => this.#known.get(keyOf(input)) ?? { members: [], answer: UNASKED });
  }

  async #carryOut(runner: Runner, call: Call, errands: readonly Errand[]): Promise<Reply[]> {
    const before = runner.failedLoads;
    try {
      return await runner.carryOut(call, errands, this.clock);
    } catch (error) {
      if (!(error instanceof CannotLoad)) throw error;
      // Files that each load may not load together.
      if (targetsOf(call).length === 1) this.#unluckyLoads++;
      return [{ members: [], answer: error.answer, isOurFault: true }];
    } finally {
      this.#failedLoads += runner.failedLoads - before;
    }
  }

  /** The trials that have yet to be made, and come before the nth that is known to hang. */
  #untried(keys: readonly string[], nth: number): string[] {
    const last = keys.filter((key) => this.#known.get(key)?.answer.kind === "hang")[nth - 1];
    const before = last === undefined ? keys : keys.slice(0, keys.indexOf(last));
    return before.filter((key) => !this.#known.has(key));
  }
}

export function waysToWrite(
  { cells }: Sample,
  spellings: readonly Spelling[],
): [Input, Spelling[]][] {
  const ways = new Map<string, [Input, Spelling[]]>();
  for (const spelling of spellings) {
    const input = spelling.write(cells);
    const way = ways.get(asText(input)) ?? [input, []];
    way[1].push(spelling);
    ways.set(asText(input), way);
  }
  return [...ways.values()];
}
