// The entry is what an author would call to score a game. This is what structure says of one.
import { type Call, isByBall, isSpread, membersIn, type Step } from "../calls/call.js";
import { type Member, shortName } from "../calls/member.js";
import { isInMarks, type Spelling } from "../games/spellings.js";
import type { Definition } from "../languages/source.js";
import type { Code, Project } from "./code.js";
import { isInTests } from "./links.js";
import { isTest, namingAsFeed, namingAsRead } from "./names.js";
import { type Fit, SKILL } from "./spelling.js";
import type { Trial } from "./trials.js";
import { codeOf, definitionsOf, mentions, reachOf, regionOf } from "./words.js";

export interface Entry {
  readonly code: Code;
  /** The class, object or factory that it belongs to. */
  readonly owner: Member | undefined;
  /** The member that is given the game, and the one that gives the score. They may be the same. */
  readonly way: Member;
  readonly read: Member;
  /** If a read other than the way in gives a result: the member of that which holds the score. */
  readonly field?: Member | undefined;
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

export function isFitted(candidate: Candidate): candidate is Fitted {
  return candidate.fit !== undefined;
}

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

/** The member that gives the score itself. */
export function endOf({ read, field }: Entry): Member {
  return field ?? read;
}

/** The step that gives the game. */
export function stepOfWay({ call, way }: Candidate): Step {
  return call.steps.find(({ member }) => member === way) as Step;
}

/** The steps beside its way in that are taken for their effect. */
export function choresIn({ call, way }: Candidate): Step[] {
  return call.steps.filter(({ member, stays }) => stays && member !== way);
}

export function isFed({ call, way }: Candidate): boolean {
  return call.steps.some(({ member, each, stays }) => member === way && (each || stays));
}

/** The function in whose result the score is a field, if there is one. */
export function giverOf(candidate: Candidate): Member | undefined {
  const { way, read, field } = candidate;
  if (field) return read;
  return way !== read && way.kind === "function" && !isFed(candidate) ? way : undefined;
}

/** The last parameter of its way in gets nothing of the game, and is not there for a recursion. */
export function hasParameterLeft(candidate: Candidate): boolean {
  const { way } = candidate;
  const step = stepOfWay(candidate);
  if (isSpread(step)) return false;
  const last = step.args[way.parameters.length - 1];
  const isLeft = way.parameters.length > 1 && (last === undefined || last.kind === "constant");
  return isLeft && !mentions(codeOf(definitionsFor(candidate, way)), way.name);
}

export function isGivenCounts({ call, fit }: Fitted): boolean {
  return isByBall(call, fit.spelling) && !isInMarks(fit.spelling);
}

/** How near its names are to the kata's. A function may give a result with the score in a field. */
export function namingOf(candidate: Candidate): { read: number; feed: number } {
  const { way, read } = candidate;
  if (isFed(candidate)) return { read: namingAsRead(read.name), feed: namingAsFeed(way.name) };
  const names = way.kind === "function" ? [way.name, read.name] : [read.name];
  return { read: Math.max(...names.map(namingAsRead)), feed: 0 };
}

/** How near the further of its names is: its read's, or its feed's if it has one. */
export function leastNamingOf(candidate: Candidate): number {
  const { read, feed } = namingOf(candidate);
  return isFed(candidate) ? Math.min(read, feed) : read;
}

export function definitionsFor(entry: Entry, member: Member): Definition[] {
  const { source } = entry.code;
  const owner = ownerName(entry);
  if (member.kind !== "new" || !owner) return definitionsOf(source, owner, member.name);
  const names = [owner, source.language.grammar.constructorName];
  return regionOf(source, owner).filter(({ name, isType }) => !isType && names.includes(name));
}

/** Whether another class or function has something with the name of an entry's read. */
export function hasReadOf({ read }: Entry, { name, source }: Definition): boolean {
  return regionOf(source, name).some((each) => each.name === read.name);
}

/** The definitions of every member in its call. */
export function definitionsCalled(candidate: Candidate): Definition[] {
  return membersIn(candidate.call).flatMap((member) => definitionsFor(candidate, member));
}

/** Those, and all in the file that they use. */
export function definitionsReached(candidate: Candidate): Definition[] {
  return reachOf(definitionsCalled(candidate));
}

/** Its class or function, and all in the file that this uses. */
export function territoryOf(entry: Entry): Definition[] {
  const { source } = entry.code;
  const start = [entry.way, entry.read].flatMap((member) => definitionsFor(entry, member));
  return reachOf([...start, ...(entry.owner ? regionOf(source, handleOf(entry)) : [])]);
}

/** It lies among the tests in its file; or, with no framework, its class is named for tests and holds some. */
export function isAmongTests(entry: Entry, project: Project): boolean {
  if (isInTests(entry.code.source, handleOf(entry), project)) return true;
  const owner = ownerName(entry);
  if (!owner || !isTest(owner)) return false;
  return regionOf(entry.code.source, owner).some(({ name }) => name !== owner && isTest(name));
}
