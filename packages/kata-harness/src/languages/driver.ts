// Our end of the line to a driver.
import { type Answer, got, isFatal } from "../games/answer.js";
import type { Clock } from "../process/clock.js";
import { Conversation, type Launch } from "../process/conversation.js";
import { type Member, type Move, type Reply, type Request, readReplyLine } from "./protocol.js";

/** Loading may have TypeScript to compile, so even a short time-out leaves it this long. */
const LOADING_MS = 10_000;
const PART = 100;

export interface Errand {
  readonly want: "members" | "score";
  readonly moves: readonly Move[];
  /** The code is loaded anew first, so that nothing is left over from an earlier errand. */
  readonly afresh: boolean;
}

export class CannotLoad extends Error {
  constructor(readonly answer: Answer) {
    super(String(got(answer)));
  }
}

/** One process serves a whole check, and is started again if the solution ends it or hangs. */
export class Driver {
  #conversation: Conversation | undefined;
  #loaded: string | undefined;

  constructor(private readonly launch: Launch) {}

  /** The replies to the errands, up to the first that cost the process, which is the last. */
  async carryOut(target: string, errands: readonly Errand[], clock: Clock): Promise<Reply[]> {
    const requests = errands.flatMap(({ want, moves, afresh }, index): Request[] => {
      const load = afresh || (index === 0 && this.#loaded !== target);
      return load
        ? [
            ["load", target],
            [want, moves],
          ]
        : [[want, moves]];
    });
    let isNew = !this.#conversation;
    this.#conversation ??= new Conversation(this.launch);
    const conversation = this.#conversation;
    // In parts, so that the driver is at work while the rest are written.
    for (let from = 0; from < requests.length; from += PART) {
      conversation.say(requests.slice(from, from + PART).map((request) => JSON.stringify(request)));
    }
    this.#loaded = target;

    const replies: Reply[] = [];
    for (const [kind] of requests) {
      const since = performance.now();
      const limit = kind === "load" ? Math.max(clock.full, LOADING_MS) : clock.limit;
      const reply = await readReply(conversation, limit);
      const { answer } = reply;
      if (kind === "load" && answer.kind !== "other") {
        this.stop();
        // Some code loads only once in a process, and some is spoiled by what was loaded before it.
        if (isNew || answer.kind === "hang") throw new CannotLoad(answer);
        return [...replies, ...(await this.carryOut(target, errands.slice(replies.length), clock))];
      }
      isNew = false;
      if (kind === "load") continue;
      replies.push(reply);
      if (answer.kind === "hang") clock.sawHang();
      else clock.sawWait(performance.now() - since);
      if (isFatal(answer)) {
        this.stop();
        break;
      }
    }
    return replies;
  }

  stop(): void {
    this.#conversation?.end();
    this.#conversation = undefined;
    this.#loaded = undefined;
  }
}

async function readReply(conversation: Conversation, limit: number): Promise<Reply> {
  const members: Member[] = [];
  for (;;) {
    const line = await conversation.next(limit);
    const part = typeof line === "string" ? readReplyLine(line) : line;
    if (!("id" in part)) return { members, answer: part };
    members.push(part);
  }
}
