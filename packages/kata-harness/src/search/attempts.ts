// How is it called? Trial decides: this finishes an opening in each way, and keeps the best call of each entry.
import { type Call, classesThatMayReturn, followedBy, isSpread } from "../calls/call.js";
import { itemOf, LAST_ITEM, type Member, mayBeObject } from "../calls/member.js";
import { got } from "../games/answer.js";
import type { Stock } from "./arguments.js";
import { type Candidate, ownerName, skillOf, stepOfWay } from "./entry.js";
import { withExtraBalls } from "./extra-balls.js";
import { countedFromZero, readFillings } from "./fillers.js";
import { type Setting, withFit } from "./fitting.js";
import { namingAsFeed, namingAsRead } from "./names.js";
import { withEveryPass } from "./passes.js";
import { OPEN } from "./samples.js";
import { definitionsIn } from "./scorers.js";
import { choresOf, type Opening, withSuccessors } from "./shapes.js";
import { addsUp, byMerit, isFluent, SKILL } from "./spelling.js";
import type { Shortlist } from "./standing.js";
import { mayBeRun } from "./subjects.js";
import { isTested } from "./tested.js";
import { givesTheTotal, type Trial } from "./trials.js";

/** How far to go beyond a plain read. */
export interface Reach {
  readonly stock: Stock;
  readonly shortlist: Shortlist;
  /** A read may be given a name, and its result may hold the score in a field. */
  readonly guessing: boolean;
  /** A step or two may come between the game and the read. */
  readonly withChores: boolean;
  /** Every read is tried, even one that is private. */
  readonly inDepth: boolean;
}

const ENDS_IN_THE_TOTAL = new RegExp(`\\b${OPEN.total}\\W*$`);

export class Attempts {
  readonly #best = new Map<string, Candidate>();
  /** The key of an entry, for each time that it got a better call with a fit. */
  readonly #gains: string[] = [];

  constructor(private readonly setting: Setting) {}

  get candidates(): Candidate[] {
    return [...this.#best.values()];
  }

  /** Says whether some entry now has a better call. */
  async finish(opening: Opening, reach: Reach): Promise<boolean> {
    const before = this.#gains.length;
    await this.#finish(opening, reach);
    const isKnown = this.candidates.some(
      (each) => each.way === opening.way && skillOf(each) > SKILL.none,
    );
    const immutable = isKnown ? undefined : await this.#forImmutable(opening);
    if (immutable) await this.#finish(immutable, reach);
    return this.#gains.length > before;
  }

  async #finish(opening: Opening, reach: Reach): Promise<void> {
    const { way, subject } = opening;
    const isFeed = opening.call.steps.some(
      ({ member, each, stays }) => member === way && (each || stays),
    );
    const alive = await this.#surviving(opening, reach);
    if (reach.withChores) {
      for (const longer of this.#withChores(alive.opening, alive.members, reach))
        await this.#readEach(await this.#surviving(longer, reach), reach);
    } else {
      if (!isFeed && way.kind === "function") await this.#read(opening, opening.call, way, reach);
      // What throws at every game is no way in, unless its name says that it is.
      const isNamed =
        isFeed &&
        opening.guesses === 0 &&
        (namingAsFeed(way.name) > 0 || this.setting.named.includes(way.name));
      const isDead = alive.opening.spellings.length === 0;
      await this.#readEach(
        isDead && isNamed ? { opening, members: this.#usable([subject], opening, reach) } : alive,
        reach,
      );
    }
  }

  /** A game that never changes gives its successor for each ball. */
  async #forImmutable(opening: Opening): Promise<Opening | undefined> {
    const call = withSuccessors(opening);
    const trials = call
      ? await this.setting.trials.inEach(opening.subject.code, call, opening.spellings)
      : [];
    const isImmutable = trials.some(({ members }) =>
      members.some(({ id }) => id === opening.way.id),
    );
    return call && isImmutable ? { ...opening, call } : undefined;
  }

  /** An opening in the spellings at which it does not throw, and the members that could come next. */
  async #surviving(
    opening: Opening,
    reach: Reach,
  ): Promise<{ opening: Opening; members: Member[] }> {
    const trials = await this.setting.trials.inEach(
      opening.subject.code,
      opening.call,
      opening.spellings,
    );
    const living = trials
      .filter(({ type }) => type !== undefined)
      .flatMap(({ spellings }) => spellings);
    const spellings = opening.spellings.filter((each) => living.includes(each));
    return { opening: { ...opening, spellings }, members: this.#usable(trials, opening, reach) };
  }

  #usable(
    replies: readonly { members: readonly Member[] }[],
    { subject, call }: Opening,
    reach: Reach,
  ): Member[] {
    const byId = new Map<string, Member>();
    // Where a field has the type of its value, a foreign spelling may have left text in it.
    for (const member of replies.flatMap(({ members }) => members))
      if (!byId.has(member.id) || member.returns === "int") byId.set(member.id, member);
    // A result may have a field with its function's name, as in score(rolls).score.
    for (const { id, parameters } of call.steps.map(({ member }) => member))
      if (byId.get(id)?.parameters.length === parameters.length) byId.delete(id);
    return [...byId.values()].filter(
      (member) =>
        (member.kind === "function" || member.kind === "value") &&
        (reach.inDepth ||
          member.access !== "private" ||
          this.setting.named.includes(member.name)) &&
        mayBeRun(member, subject, this.setting.named),
    );
  }

  #withChores(
    opening: Opening,
    members: readonly Member[],
    { shortlist, stock }: Reach,
  ): Opening[] {
    const chores = members.filter(
      (member) =>
        member.kind === "function" && member.needs === 0 && !this.#isQuestion(member, opening),
    );
    const takers = members.filter(({ kind, needs }) => kind === "function" && needs > 0);
    return [
      ...choresOf(shortlist(chores), stock).map((steps) => ({
        ...opening,
        call: followedBy(opening.call, ...steps),
        guesses: opening.guesses + steps.length,
      })),
      ...withExtraBalls(opening, shortlist(takers)),
    ];
  }

  async #readEach(
    { opening, members }: { opening: Opening; members: readonly Member[] },
    reach: Reach,
  ): Promise<void> {
    const readable = members.filter(
      (member) =>
        member.returns !== "none" &&
        member.needs <= Number(reach.guessing) &&
        !this.#isQuestion(member, opening) &&
        !this.#isHandedBack(member, opening.call),
    );
    let { spellings } = opening;
    const likely = reach.inDepth ? readable : reach.shortlist(readable);
    let isWayIn = false;
    for (const read of new Set([...likely, ...readable])) {
      // Once a game is known to go in this way, every read has its say.
      if (!likely.includes(read) && !isWayIn) break;
      for (const args of readFillings(read, reach.stock.subjects)) {
        const narrowed = { ...opening, spellings, guesses: opening.guesses + read.needs };
        const before = this.#gains.length;
        const call = followedBy(opening.call, { member: read, args });
        const { fit } = await this.#read(narrowed, call, read, reach);
        for (const key of new Set(this.#gains.slice(before)))
          await this.#addPasses(key, members, reach);
        isWayIn ||= fit !== undefined && fit.skill > SKILL.none;
        // Once one read knows a bonus, the way in is known to take that type.
        if (fit?.skill === SKILL.bonus && spellings.includes(fit.spelling))
          spellings = spellings.filter(({ type }) => type === fit.spelling.type);
      }
    }
  }

  async #addPasses(key: string, members: readonly Member[], { shortlist }: Reach): Promise<void> {
    const best = this.#best.get(key) as Candidate;
    this.#best.set(key, await withEveryPass(best, members, shortlist, this.setting));
  }

  /** What has answered yes or no is neither a read nor a chore. */
  #isQuestion(member: Member, { subject }: Opening): boolean {
    const isIt = ({ code, read }: Candidate): boolean =>
      code === subject.code && read.id === member.id;
    return (
      member.returns === "boolean" ||
      this.candidates.some(
        (each) => isIt(each) && each.trials.some(({ type }) => type === "boolean"),
      )
    );
  }

  /** What we filled with the game may come back as a result, and its own score would pass for the entry's. */
  #isHandedBack({ name }: Member, call: Call): boolean {
    return classesThatMayReturn(call).some((filled) =>
      definitionsIn(this.setting.project).some(
        (each) => each.owner === filled && each.name === name,
      ),
    );
  }

  /** Tries a call that ends in a read; and then whatever in its result could be the total. */
  async #read(opening: Opening, call: Call, read: Member, reach: Reach): Promise<Candidate> {
    const found = await this.#try(opening, call, read);
    const { trials } = found;
    const items = trials.flatMap(({ type = "" }) => itemOf(type) ?? []);
    const isTotals = ({ type = "", answer }: Trial): boolean =>
      itemOf(type) !== undefined && ENDS_IN_THE_TOTAL.test(String(got(answer)));
    const isRead = (): boolean =>
      namingAsRead(read.name) > 0 || isTested(found, this.setting.project);
    const isSheet = reach.guessing && items.some(mayBeObject) && isRead();
    const deeper = { ...opening, guesses: opening.guesses + 1 };

    if (isSheet || trials.some(isTotals)) {
      const last = followedBy(call, { member: LAST_ITEM, args: [] });
      await this.#readFields(deeper, await this.#try(deeper, last, read), reach);
    } else if (read !== opening.way) await this.#readFields(deeper, found, reach);
    await this.#tryFromZero(opening, call, read);
    return found;
  }

  /** Where a game is whole at frame 9, frame 10 holds its extra balls, or is not there. */
  async #tryFromZero(opening: Opening, call: Call, read: Member): Promise<void> {
    const shorter = countedFromZero(call);
    if (!shorter) return;
    const trials = await this.setting.trials.inEach(
      opening.subject.code,
      shorter,
      opening.spellings,
    );
    if (trials.some(givesTheTotal)) await this.#try(opening, shorter, read);
  }

  /** Each field is an entry of its own, so that structure chooses between them. */
  async #readFields(
    opening: Opening,
    { call, read, trials }: Candidate,
    reach: Reach,
  ): Promise<void> {
    const results = trials.filter(({ type }) => reach.guessing && type && mayBeObject(type));
    const fields = this.#usable(results, opening, reach).filter(
      (member) =>
        member.needs === 0 &&
        ["int", "?"].includes(member.returns) &&
        !this.#isHandedBack(member, call),
    );
    for (const field of reach.shortlist(fields))
      await this.#try(opening, followedBy(call, { member: field, args: [] }), read, field);
  }

  async #try(opening: Opening, call: Call, read: Member, field?: Member): Promise<Candidate> {
    const { subject, way, spellings, guesses } = opening;
    const { code, owner } = subject;
    const key = keyOf(opening, read, field);
    const known = this.#best.get(key);
    if (known?.fit && isFluent(known.fit)) return known;

    const trials = await this.setting.trials.inEach(code, call, spellings);
    const beside = subject.members.filter((member) => member !== way);
    const entry = { code, owner, way, read, field, beside };
    const candidate = await withFit(
      { ...entry, call, guesses, spellings, trials, fit: undefined },
      this.setting,
    );
    if (trials.length > 0 && (!known || isBetter(candidate, known))) {
      this.#best.set(key, candidate);
      if (candidate.fit) this.#gains.push(key);
    }
    return candidate;
  }
}

/** The same for every call of one entry. */
function keyOf({ subject, way }: Opening, read: Member, field?: Member): string {
  return JSON.stringify([subject.code.source.path, ownerName(subject), way.id, read.id, field?.id]);
}

/**
 * Short of a bonus, the first call that gets the most sums right stays, since it is the plainest;
 * unless a later one shows that the parameters which it left out are for balls too.
 */
function isBetter(candidate: Candidate, known: Candidate): boolean {
  if (skillOf(candidate) !== skillOf(known)) return skillOf(candidate) > skillOf(known);
  if (!candidate.fit || !known.fit) return false;
  if (candidate.fit.skill === SKILL.bonus) return byMerit(candidate.fit, known.fit) < 0;
  const fillsMore = fillsSeveral(candidate) && !fillsSeveral(known);
  return addsUp(candidate.fit) && (fillsMore || !addsUp(known.fit));
}

function fillsSeveral(candidate: Candidate): boolean {
  return candidate.way.parameters.length > 1 && isSpread(stepOfWay(candidate));
}
