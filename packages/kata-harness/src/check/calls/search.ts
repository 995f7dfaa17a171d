// Finds the outermost call that knows bowling, by trying them.
import { type Call, describe, givesGame, readStep } from "../../solutions/call.js";
import { callsOn, longerCalls, parsersOn } from "./candidates.js";
import { bestNamedFirst, likeliestParsers } from "./names.js";
import { ownedBy, type Subject } from "./subjects.js";
import { OPEN, SHORT_OPEN, SPARE, STRIKE, type Trials, WITH_EXTRA_BALLS } from "./trials.js";
import {
  AS_LIST,
  AS_TEXT,
  BALL_BY_BALL,
  FRAME_BY_FRAME,
  MARK_BY_MARK,
  parsedBy,
  SPREAD,
  type Way,
} from "./ways.js";

/** From the outermost, which is the one that a person would use. */
const WAYS = [BALL_BY_BALL, AS_TEXT, AS_LIST, SPREAD, MARK_BY_MARK];
/** How many of the best named calls are tried with a step more, and how many parsers. */
const MOST_DETOURS = 4;

export interface Found {
  /** It gets a game of open frames right, and one with a bonus. */
  readonly knowing?: Call;
  /** These get only open frames right. */
  readonly unfinished: readonly Call[];
  /** The plain calls that were tried. */
  readonly tried: readonly Call[];
}

export class Search {
  constructor(
    private readonly subjects: readonly Subject[],
    private readonly trials: Trials,
    /** A call as it is to be tried, or false to leave it out. */
    private readonly admit: (call: Call) => Call | false,
  ) {}

  async run(): Promise<Found> {
    const tried: Call[] = [];
    const unfinished: Call[] = [];
    for await (const calls of this.#rounds(tried)) {
      for (const call of calls) {
        if (!(await this.trials.getsAnyRight(call, [OPEN, SHORT_OPEN]))) continue;
        if (await this.#knowsBonus(call))
          return { knowing: await this.#atItsBest(call), unfinished, tried };
        unfinished.push(call);
      }
    }
    for (const call of await this.#callsBy(FRAME_BY_FRAME)) {
      if (!(await this.#knowsBowling(call))) continue;
      // It is meant for frames, but may want the tenth in some other way, which we do not know.
      const takesTenth =
        !this.#hasMethodForTenth(call) || (await this.#getsAllRight(call, WITH_EXTRA_BALLS));
      return takesTenth ? { knowing: call, unfinished, tried } : { unfinished: [], tried: [] };
    }
    return { unfinished, tried };
  }

  /** The other plain calls that know bowling, but only one for each way in. */
  async others(chosen: Call): Promise<Call[]> {
    const wayIn = ({ code, steps }: Call) => {
      const names = steps
        .filter((step, at) => at === 0 || givesGame(step))
        .map(({ member }) => member.name);
      return [code.name, ...names].join();
    };
    const found = new Map([[wayIn(chosen), chosen]]);
    for (const way of WAYS) {
      for (const call of await this.#callsBy(way)) {
        if (!found.has(wayIn(call)) && (await this.#knowsBowling(call)))
          found.set(wayIn(call), call);
      }
    }
    // What one file imports from another, it offers too.
    const all = [...found.values()];
    const isImported = (call: Call) =>
      !isDefault(call) && all.some((own) => isDefault(own) && describe(own) === describe(call));
    return all.slice(1).filter((call) => !isImported(call));
  }

  /** Plain calls first. Before any of them is blamed, it may be that a step is missing. */
  async *#rounds(tried: Call[]): AsyncGenerator<Call[]> {
    for (const way of WAYS) {
      const calls = await this.#callsBy(way);
      tried.push(...calls);
      yield calls;
    }
    for (const call of bestNamedFirst(tried).slice(0, MOST_DETOURS))
      yield await longerCalls(call, this.trials);
    yield await this.#parsedCalls(this.subjects);
  }

  async #knowsBowling(call: Call): Promise<boolean> {
    return (await this.trials.getsAnyRight(call, [OPEN])) && this.#knowsBonus(call);
  }

  #knowsBonus(call: Call): Promise<boolean> {
    return this.trials.getsAnyRight(call, [SPARE, STRIKE, ...WITH_EXTRA_BALLS]);
  }

  async #getsAllRight(call: Call, games = [SPARE, STRIKE, OPEN]): Promise<boolean> {
    for (const game of games) if (!(await this.trials.getsAnyRight(call, [game]))) return false;
    return true;
  }

  /** A member that misses one kind of bonus may only want its game in another way. */
  async #atItsBest(call: Call): Promise<Call> {
    if (await this.#getsAllRight(call)) return call;
    const ends = (each: Call) =>
      [each.steps.find(givesGame), readStep(each)].map((step) => step?.member.id).join();
    const beside = this.subjects.filter(({ code }) => code === call.code);
    const rivals = await this.#parsedCalls(beside);
    for (const way of [...WAYS, FRAME_BY_FRAME]) rivals.push(...(await this.#callsBy(way, beside)));
    for (const rival of rivals) {
      const isSame =
        rival.steps[0]?.member.id === call.steps[0]?.member.id && ends(rival) === ends(call);
      if (isSame && (await this.#getsAllRight(rival))) return rival;
    }
    return call;
  }

  #hasMethodForTenth({ code, steps }: Call): boolean {
    return this.subjects
      .filter(
        (subject) => subject.code === code && subject.steps[0]?.member.id === steps[0]?.member.id,
      )
      .flatMap(({ members }) => members)
      .some(
        ({ name, access, needs }) =>
          access !== "private" &&
          needs > 0 &&
          /tenth|last|final|extra|bonus.?(?:roll|ball|frame)|(?:add|roll).?bonus/i.test(name),
      );
  }

  async #callsBy(way: Way, subjects = this.subjects): Promise<Call[]> {
    const calls: Call[] = [];
    for (const subject of subjects) {
      if (ownedBy(subject.code, subject.steps))
        calls.push(...(await callsOn(subject, way, this.trials)));
    }
    return bestNamedFirst(calls.flatMap((call) => this.admit(call) || [])).sort(
      (a, b) => Number(isDefault(b)) - Number(isDefault(a)),
    );
  }

  async #parsedCalls(subjects: readonly Subject[]): Promise<Call[]> {
    const calls: Call[] = [];
    for (const code of new Set(subjects.map((subject) => subject.code))) {
      const beside = subjects.filter((subject) => subject.code === code);
      const parsers: Call[] = [];
      for (const subject of beside) parsers.push(...(await parsersOn(subject, this.trials)));
      for (const { steps, spellings } of likeliestParsers(parsers).slice(0, MOST_DETOURS)) {
        calls.push(...(await this.#callsBy(parsedBy(steps, spellings), beside)));
      }
    }
    return bestNamedFirst(calls);
  }
}

function isDefault({ steps }: Call): boolean {
  return steps[0]?.member.access === "default";
}
