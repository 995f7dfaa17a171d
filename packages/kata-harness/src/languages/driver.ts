// Our end of the line to a driver.
import type { Call } from "../calls/call.js";
import type { Member } from "../calls/member.js";
import { type Answer, got, isFatal, isHang } from "../games/answer.js";
import type { Input } from "../games/spellings.js";
import { Clock } from "../process/clock.js";
import { Conversation, type Launch } from "../process/conversation.js";
import { withCause } from "./cause.js";
import type { Language } from "./language.js";
import { LOADING_MB, MEMORY_MB } from "./memory.js";
import { filledIn, type Reply, type Request, readReplyLine, targetsOf } from "./protocol.js";

/** Loading may have TypeScript to compile, so even a short time-out leaves it this long. */
const LOADING_MS = 10_000;
const PART = 100;
/** It has a whole path in it, and the line comes after that. */
const LONGEST_CAUSE = 600;

export interface Errand {
  readonly want: "members" | "score";
  readonly input: Input;
  /** The code is loaded anew first, so that nothing is left over from an earlier errand. */
  readonly afresh: boolean;
}

/** Whatever can make a call. */
export interface Runner {
  /** The replies to the errands, up to the first that cost the process, which is the last. */
  carryOut(call: Call, errands: readonly Errand[], clock: Clock): Promise<Reply[]>;
  /** The next errand goes to a process that has run nothing. */
  renew(): void;
  /** How many loads have failed. Each has cost a process. */
  readonly failedLoads: number;
}

export class CannotLoad extends Error {
  constructor(readonly answer: Answer) {
    super(String(got(answer, LONGEST_CAUSE)));
  }
}

/** One process serves a whole check, and is started again if the solution ends it or hangs. */
export class Driver implements Runner {
  failedLoads = 0;
  #conversation: Conversation | undefined;
  /** One death is seldom the last, so from then on the next process is started ahead. */
  #spare: Conversation | undefined;
  #loaded: string | undefined;

  constructor(
    private readonly language: Language,
    private readonly launch: Launch,
    private readonly cwd: string,
  ) {}

  async carryOut(call: Call, errands: readonly Errand[], clock: Clock): Promise<Reply[]> {
    const targets = targetsOf(call);
    let isNew = this.#loaded === undefined;
    this.#conversation ??= this.#start();
    const conversation = this.#conversation;

    const kinds: Request[0][] = [];
    const lines: string[] = [];
    const ask = (request: Request): void => {
      kinds.push(request[0]);
      lines.push(JSON.stringify(request));
    };
    for (const [at, { want, input, afresh }] of errands.entries()) {
      if (afresh || (at === 0 && this.#loaded !== targets.join())) ask(["load", ...targets]);
      ask([want, filledIn(call, input, targets)]);
      // In parts, so that the driver is at work while the rest are written.
      if (lines.length >= PART || at === errands.length - 1) conversation.say(lines.splice(0));
    }
    this.#loaded = targets.join();

    const replies: Reply[] = [];
    for (const kind of kinds) {
      const since = performance.now();
      const limit = kind === "load" ? Math.max(clock.full, LOADING_MS) : clock.limit;
      if (kind === "load") conversation.memory?.allow(LOADING_MB);
      const reply = await readReply(conversation, limit);
      const answer = withCause(reply.answer, this.language, conversation.lastWords);
      if (kind === "load" && answer.kind !== "other") {
        this.stop();
        this.failedLoads++;
        // Some code loads only once in a process, and some is spoiled by what was loaded before it.
        if (isNew || isHang(answer)) throw new CannotLoad(answer);
        return [...replies, ...(await this.carryOut(call, errands.slice(replies.length), clock))];
      }
      isNew = false;
      if (kind === "load") {
        conversation.memory?.allow(MEMORY_MB);
        continue;
      }
      const errand = errands[replies.length] as Errand;
      replies.push({ ...reply, answer });
      if (isHang(answer)) clock.sawHang(limit, (longer) => this.#hangsAt(call, errand, longer));
      else clock.sawWait(performance.now() - since);
      if (isFatal(answer)) {
        this.#replace();
        break;
      }
    }
    return replies;
  }

  renew(): void {
    if (this.#loaded === undefined) return;
    this.#conversation?.end();
    this.#conversation = this.#spare;
    this.#spare = this.#loaded = undefined;
  }

  stop(): void {
    this.#conversation?.end();
    this.#spare?.end();
    this.#conversation = this.#spare = this.#loaded = undefined;
  }

  /** In a process of its own, so that several can be tried at once. */
  async #hangsAt(call: Call, errand: Errand, limit: number): Promise<boolean> {
    const other = new Driver(this.language, this.launch, this.cwd);
    const replies = await other
      .carryOut(call, [errand], new Clock(limit))
      .finally(() => other.stop());
    return replies.some(({ answer }) => isHang(answer));
  }

  #replace(): void {
    this.renew();
    this.#conversation ??= this.#start();
    this.#spare = this.#start();
  }

  #start(): Conversation {
    return new Conversation(this.launch, this.cwd);
  }
}

async function readReply(conversation: Conversation, limit: number): Promise<Reply> {
  const members: Member[] = [];
  for (;;) {
    const line = await conversation.next(limit);
    const part = typeof line === "string" ? readReplyLine(line) : { answer: line };
    if ("answer" in part) return { members, ...part };
    members.push(part);
  }
}
