// Whether one entry uses another, which makes that a helper.

import { classesMadeBy, membersIn } from "../calls/call.js";
import type { Member } from "../calls/member.js";
import type { Source } from "../languages/source.js";
import type { Project } from "./code.js";
import {
  type Candidate,
  definitionsFor,
  type Entry,
  type Fitted,
  handleOf,
  isFed,
  namingOf,
  ownerName,
  territoryOf,
} from "./entry.js";
import { meantBy } from "./links.js";
import { NAMING } from "./names.js";
import { byMerit, isFluent } from "./spelling.js";
import { codeOf, mentions, reachOf, withoutMembers, wordsIn } from "./words.js";

export function uses(user: Candidate, used: Entry, project: Project): boolean {
  const { source } = user.code;
  if (source !== used.code.source || ownerName(user) !== ownerName(used)) {
    const isMade = classesMadeBy(user.call).includes(handleOf(used));
    return isMade || isUsedIn(codeOf(territoryOf(user)), source, used, project);
  }
  const only = (members: readonly Member[], others: readonly Member[]): Member[] =>
    members.filter(({ name }) => !others.some((other) => other.name === name));
  const [ours, theirs] = [membersIn(user.call), [used.way, used.read]];
  // Both are made by the same constructor, so that counts only where it is given the game.
  const own = only(ours, theirs).filter(
    (member) => member === user.way || !["holder", "new"].includes(member.kind),
  );
  const code = codeOf(reachOf(own.flatMap((member) => definitionsFor(user, member))));
  return only(theirs, ours).some(({ kind, name }) => kind !== "new" && mentions(code, name));
}

/** Whether some code, in a file, uses an entry of another class or function. */
export function isUsedIn(code: string, source: Source, entry: Entry, project: Project): boolean {
  const handle = handleOf(entry);
  const meant = meantBy(source, handle, project);
  if (meant.length > 0 && !meant.includes(entry.code.source)) return false;
  if (!entry.owner)
    return mentions(source === entry.code.source ? withoutMembers(code) : code, handle);
  const isNamed = wordsIn(code).includes(handle);
  return mentions(code, entry.read.name) && (isNamed || isFedUnnamed(code, entry, project.sources));
}

/** Code that is given an object need not name its class. Its members show which it is, if one has no namesake. */
function isFedUnnamed(code: string, { way, read }: Entry, sources: readonly Source[]): boolean {
  if (way === read || !mentions(code, way.name)) return false;
  const names = sources.flatMap(({ definitions }) => definitions.map(({ name }) => name));
  return [way, read].some(({ name }) => names.filter((each) => each === name).length === 1);
}

/** The public functions of these that neither a call nor anything else in its file uses. */
export function unusedAmong(members: readonly Member[], candidate: Candidate): Member[] {
  const inCall = membersIn(candidate.call).map(({ name }) => name);
  return members.filter((member) => {
    const { kind, name, access } = member;
    if (kind !== "function" || access === "private" || inCall.includes(name)) return false;
    const own = definitionsFor(candidate, member);
    return !candidate.code.source.definitions.some(
      (each) =>
        !each.isType &&
        each.name !== ownerName(candidate) &&
        !own.includes(each) &&
        mentions(each.body, name),
    );
  });
}

/** The public functions beside a call that nothing uses, and that do not use it. */
export function unusedBeside(candidate: Candidate): Member[] {
  return unusedAmong(candidate.beside, candidate).filter(
    (member) => !mentions(codeOf(reachOf(definitionsFor(candidate, member))), candidate.way.name),
  );
}

/**
 * A figure such as a handicap, or the best still possible, is worked out from a score. What takes the
 * game just as a working `score` does is such a figure, unless it is the default export.
 */
export function isFigureOf(user: Candidate, used: Candidate): boolean {
  const { fit } = used;
  if ((user.owner ?? user.way).access === "default" && user.way !== used.way) return false;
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

/** Such as rollMany(1, pins). It calls the kata's `roll`, takes a guess to call, and does no better. */
export function isShortcutTo(user: Fitted, used: Fitted): boolean {
  return (
    handleOf(user) === handleOf(used) &&
    user.read.id === used.read.id &&
    namingOf(used).feed === NAMING.kata &&
    user.guesses > used.guesses &&
    byMerit(user.fit, used.fit) >= 0
  );
}
