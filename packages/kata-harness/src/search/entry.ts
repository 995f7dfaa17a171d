// The entry is what an author would call to score a game. This is what structure says of one.
import { type Call, callsIn, membersIn } from "../calls/call.js";
import { type Member, shortName } from "../calls/member.js";
import type { Spelling } from "../games/spellings.js";
import type { Definition, Source } from "../languages/source.js";
import type { Code, Project, Wishes } from "./code.js";
import { NAMING, namingAsFeed, namingAsRead } from "./names.js";
import { type Fit, isFluent, SKILL } from "./spelling.js";
import type { Trial } from "./trials.js";
import {
  codeOf,
  definitionsOf,
  meantBy,
  mentions,
  partsImported,
  reachOf,
  regionOf,
  withoutMembers,
  wordsIn,
} from "./uses.js";

/** No frame scores more, so a test with a higher total is of a game. */
const BEST_FRAME = 30;
const BEST_GAME = 300;

export const TESTED = { never: 0, inPart: 1, onGames: 2 } as const;

export interface Entry {
  readonly code: Code;
  /** The class, object or factory that it belongs to. */
  readonly owner: Member | undefined;
  /** The member that is given the game, and the one that gives the score. They may be the same. */
  readonly way: Member;
  readonly read: Member;
}

/** An entry, and the best call of it that trial has found. */
export interface Candidate extends Entry {
  readonly call: Call;
  /** How much of the call is a guess: made arguments, names and extra steps. */
  readonly guesses: number;
  /** The spellings that it could take. */
  readonly spellings: readonly Spelling[];
  /** Its replies to a game of open frames. */
  readonly trials: readonly Trial[];
  readonly fit: Fit | undefined;
  /** The other members of what is given the game. */
  readonly beside: readonly Member[];
}

export type Fitted = Candidate & { readonly fit: Fit };

export function skillOf({ fit }: Candidate): number {
  return fit?.skill ?? SKILL.none;
}

export function ownerName({ owner }: Pick<Entry, "owner">): string | undefined {
  return owner && shortName(owner);
}

/** The name by which other code knows it. */
export function handleOf({ owner, way }: Entry): string {
  return shortName(owner ?? way);
}

export function isFed({ call, way }: Candidate): boolean {
  return call.steps.some(({ member, each, stays }) => member === way && (each || stays));
}

/** How near its names are to the kata's. A function may give a result with the score in a field. */
export function namingOf(candidate: Candidate): { read: number; feed: number } {
  const { way, read } = candidate;
  if (isFed(candidate)) return { read: namingAsRead(read.name), feed: namingAsFeed(way.name) };
  const names = way.kind === "function" ? [way.name, read.name] : [read.name];
  return { read: Math.max(...names.map(namingAsRead)), feed: 0 };
}

/**
 * A figure such as a handicap, or the best still possible, is worked out from a score. What takes the
 * game just as a working `score` does is such a figure, and no other way in.
 */
export function isFigureOf(user: Candidate, used: Candidate): boolean {
  const { fit } = used;
  if (
    !fit ||
    !isFluent(fit) ||
    namingOf(used).read < NAMING.kata ||
    namingOf(user).read === NAMING.kata
  )
    return false;
  const isSameWay = isFed(user) ? user.way === used.way : !isFed(used);
  return (
    isSameWay &&
    user.trials.some(
      ({ spellings, answer }) => spellings.includes(fit.spelling) && answer.kind === "number",
    )
  );
}

/** How `--function` names it. */
export function labelOf(entry: Entry): string {
  return [ownerName(entry), entry.read.name].filter(Boolean).join(".");
}

export function fitsRead({ function: wish }: Wishes, entry: Entry): boolean {
  const { owner, way, read } = entry;
  const paths = [way, read].flatMap(({ name }) => [
    name,
    `${ownerName(entry)}.${name}`,
    `${owner?.name}.${name}`,
  ]);
  const isDefault = (owner ?? way).access === "default";
  return wish === undefined || [...paths, ownerName(entry), isDefault && "default"].includes(wish);
}

export function fitsFeed({ roll }: Wishes, entry: Pick<Entry, "owner" | "way">): boolean {
  return (
    roll === undefined || [entry.way.name, `${ownerName(entry)}.${entry.way.name}`].includes(roll)
  );
}

export function definitionsFor(entry: Entry, member: Member): Definition[] {
  const { source } = entry.code;
  const owner = ownerName(entry);
  if (member.kind !== "new" || !owner) return definitionsOf(source, owner, member.name);
  const names = [owner, source.language.grammar.constructorName];
  return regionOf(source, owner).filter(({ name, isType }) => !isType && names.includes(name));
}

/** Its class or function, and all in the file that this uses. */
export function territoryOf(entry: Entry): Definition[] {
  const { source } = entry.code;
  const start = [entry.way, entry.read].flatMap((member) => definitionsFor(entry, member));
  return reachOf([...start, ...(entry.owner ? regionOf(source, handleOf(entry)) : [])]);
}

/** The tests that name each member of an entry, and mean its file by them. */
export function testsOf(entry: Entry, { tests, sources }: Project): Source[] {
  const { code, owner, way, read } = entry;
  const first = owner ?? way;
  return tests.filter((test) => {
    const names = (member: Member): boolean =>
      member.kind === "new" || mentions(test.code, shortName(member));
    // A default export goes by whatever name it is given.
    const isImported = first.access === "default" && partsImported(test, code.source) > 0;
    const meant = meantBy(test, shortName(first), sources);
    const isMeant =
      isImported || (names(first) && (meant.length === 0 || meant.includes(code.source)));
    return isMeant && [way, read].every((member) => member === first || names(member));
  });
}

export function testedOf(entry: Entry, project: Project): number {
  const tests = testsOf(entry, project);
  return tests.some(isOfGames) ? TESTED.onGames : Math.min(tests.length, TESTED.inPart);
}

export function isOfGames({ text }: Source): boolean {
  return (text.match(/\b\d+\b/g) ?? [])
    .map(Number)
    .some((total) => total > BEST_FRAME && total <= BEST_GAME);
}

/** Whether some code, in a file, uses an entry of another class or function. */
export function isUsedIn(
  code: string,
  source: Source,
  entry: Entry,
  { sources }: Project,
): boolean {
  const handle = handleOf(entry);
  const meant = meantBy(source, handle, sources);
  if (meant.length > 0 && !meant.includes(entry.code.source)) return false;
  if (entry.owner) return wordsIn(code).includes(handle) && mentions(code, entry.read.name);
  return mentions(source === entry.code.source ? withoutMembers(code) : code, handle);
}

export function uses(user: Candidate, used: Entry, project: Project): boolean {
  const { source } = user.code;
  if (source !== used.code.source || ownerName(user) !== ownerName(used)) {
    const made = callsIn(user.call)
      .slice(1)
      .flatMap(({ steps }) => steps.slice(0, 1));
    const isMade = made.some(({ member }) => shortName(member) === handleOf(used));
    return isMade || isUsedIn(codeOf(territoryOf(user)), source, used, project);
  }
  const only = (members: readonly Member[], others: readonly Member[]): Member[] =>
    members.filter(({ name }) => !others.some((other) => other.name === name));
  const [ours, theirs] = [membersIn(user.call), [used.way, used.read]];
  const own = only(ours, theirs).filter((member) => member.kind !== "new" || member === user.way);
  const code = codeOf(reachOf(own.flatMap((member) => definitionsFor(user, member))));
  return only(theirs, ours).some(({ kind, name }) => kind !== "new" && mentions(code, name));
}
