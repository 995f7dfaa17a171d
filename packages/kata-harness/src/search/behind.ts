// A right helper behind an entry that we cannot call must not pass for the solution, and nor must a draft.

import { basename } from "node:path";
import { membersIn } from "../calls/call.js";
import { shortName } from "../calls/member.js";
import type { Definition, Source } from "../languages/source.js";
import { best } from "./best.js";
import type { Project } from "./code.js";
import {
  type Candidate,
  definitionsCalled,
  definitionsFor,
  definitionsReached,
  handleOf,
  hasReadOf,
  namingOf,
  ownerName,
  skillOf,
  territoryOf,
} from "./entry.js";
import { everyFileOf, isInTests, meantBy, needs, testsWithin, usedBy } from "./links.js";
import { NAMING, namingAsFeed, namingAsRead } from "./names.js";
import {
  definitionsIn,
  type Evidence,
  isLoaded,
  mayScore,
  nameOf,
  resultsOf,
  speaksOfBonuses,
} from "./scorers.js";
import { SKILL } from "./spelling.js";
import { isStub } from "./stub.js";
import {
  expectsABonus,
  isHandedToTests,
  isOfGames,
  isTested,
  isTestedOnGames,
  testsCallItsMembers,
} from "./tested.js";
import { isFigureOf, isUsedIn, uses } from "./uses.js";
import { labelOf } from "./wishes.js";
import { codeOf, isNamedBy, mentions, reachOf, regionOf } from "./words.js";

/** Why something else seems to be the entry, and the file that holds it. */
export interface Behind {
  readonly doubt: string;
  readonly home: Source;
}

/** Why a pick may not be what its author would call, if it may not. A `twin` is one that no call can judge. */
export function whyNotTheEntry(
  pick: Candidate,
  twin: Definition | undefined,
  evidence: Evidence,
): Behind | undefined {
  if (evidence.wishes.function !== undefined) return undefined;
  const user = usersOf(pick, evidence).find((each) => outranks(each, pick, evidence));
  if (user) {
    const doubt = `${nameOf(user)} uses ${labelOf(pick)}, so it seems to be the solution, but no call of it gave a score.`;
    return { doubt, home: user.source };
  }
  const sibling = testedBeside(pick, evidence);
  if (sibling) {
    const doubt = `The tests are of ${labelOf(sibling)}, but no call of that got a bonus right.`;
    return { doubt, home: sibling.code.source };
  }
  const tested = twin ?? testedInstead(pick, evidence) ?? handedInstead(pick, evidence);
  if (!tested) return undefined;
  const doubt = `The tests are of ${nameOf(tested)} in ${basename(tested.source.path)}, but that could not be judged.`;
  return { doubt, home: tested.source };
}

/** What uses a pick's read, is no part of any call that works, and could be a scorer. */
function usersOf(pick: Candidate, evidence: Evidence): Definition[] {
  const { project, candidates } = evidence;
  const inner = definitionsReached(pick);
  const working = candidates
    .filter((each) => skillOf(each) === SKILL.bonus)
    .flatMap(definitionsCalled);
  return definitionsIn(project).filter((user) => {
    if (inner.includes(user) || working.includes(user) || !mayScore(user, evidence)) return false;
    const code = codeOf(reachOf([user]));
    if (!mentions(code, pick.read.name) && !mentions(code, handleOf(pick))) return false;
    if (isBeside(user, pick)) return mentions(code, (pick.owner ? pick.read : pick.way).name);
    const around = pick.owner && user.owner ? codeOf(regionOf(user.source, user.owner)) : "";
    return (
      (!pick.owner || mentions(code, pick.read.name)) &&
      isUsedIn(code + around, user.source, pick, project)
    );
  });
}

/** Much that uses a scorer is none, such as a league's table. It is one if only it is tested, or is tested as well and looks more like one. */
function outranks(user: Definition, pick: Candidate, evidence: Evidence): boolean {
  const { project, candidates } = evidence;
  if (
    candidates.some(
      (each) => definitionsFor(each, each.read).includes(user) && isFigureOf(each, pick),
    )
  )
    return false;
  const tests = testsApartFrom(user, project).filter(
    ({ code }) => mentions(code, user.name) && mentions(code, user.owner ?? user.name),
  );
  const isPickTested = isTested(pick, project);
  if (isPickTested && tests.length === 0) return false;

  const results = resultsOf(user, evidence);
  // What cannot take the spelling that is asked for is not what is asked about.
  if (evidence.wishes.spelling !== undefined && results.every((type) => type === "?")) return false;
  if (!isPickTested && tests.some(isOfGames)) return true;

  const { read, feed } = namingOf(pick);
  const feeds = regionOf(user.source, user.owner ?? "").filter(
    ({ hasParameters }) => hasParameters,
  );
  const theirFeed = isBeside(user, pick)
    ? feed
    : Math.max(0, ...feeds.map(({ name }) => namingAsFeed(name)));
  const isBetterNamed =
    namingAsRead(user.name) > 0 && namingAsRead(user.name) + theirFeed > read + feed;
  const tookAGame =
    user.owner === undefined && results.some((type) => type === "none" || type === "int");
  const isOnlyRival = read + feed === 0 && (user.owner === undefined || isBeside(user, pick));
  return isBetterNamed || (user.hasParameters && (tookAGame || isOnlyRival));
}

/** Another read of a pick's class, on which tests play whole games, where they never name the pick. */
function testedBeside(pick: Candidate, { candidates, project }: Evidence): Candidate | undefined {
  if (!pick.owner || isTested(pick, project)) return undefined;
  return candidates.find(
    (each) =>
      each.code === pick.code &&
      ownerName(each) === ownerName(pick) &&
      each.read.id !== pick.read.id &&
      isTestedOnGames(each, project) &&
      (isStub(each, project) || (each.fit && !uses(pick, each, project))),
  );
}

/** What tests play whole games on, where they never name the pick, and it is no part of the pick. */
function testedInstead(pick: Candidate, { project, ofSeries }: Evidence): Definition | undefined {
  const handle = handleOf(pick);
  const means = (test: Source, name: string, source: Source): boolean =>
    isNamedBy(test, name) && meantBy(test, name, project).includes(source);
  if (
    isTested(pick, project) ||
    project.tests.some((test) => means(test, handle, pick.code.source))
  )
    return undefined;

  const hasItsRead = (other: Definition): boolean => hasReadOf(pick, other);
  // Tests with small totals may be of a frame; but not of a namesake, and we cannot tell for what does not load.
  const mayBeIt = (other: Definition, test: Source): boolean =>
    (mayCountPinsBeside(other, pick) ? expectsABonus(test) : isOfGames(test)) ||
    other.name === handle ||
    (!isLoaded(other.source, project) && (speaksOfBonuses(other.source) || hasItsRead(other)));
  const isTestedItself = (other: Definition): boolean => {
    const { name, source } = other;
    if (ofSeries.some((each) => each.code.source === source && handleOf(each) === name))
      return false;
    const isOfIt = (test: Source): boolean => means(test, name, source) && mayBeIt(other, test);
    if (!project.tests.some(isOfIt)) return false;
    const usesThePick = mentions(codeOf(reachOf(regionOf(source, name))), handle);
    return !usesThePick || testsApartFrom(other, project).some(isOfIt);
  };
  const tested = definitionsIn(project).filter(
    (each) => each.isOuter && !isInTests(each.source, each.name, project) && isTestedItself(each),
  );
  const code = `${codeOf(territoryOf(pick))} ${membersIn(pick.call).map(shortName).join(" ")}`;
  const parts = usedBy(code, pick.code.source, project);
  return best(
    tested.filter((each) => !parts.includes(each)),
    hasItsRead,
  )[0];
}

/** Tests call a pick's members on something, and no file names the pick. It may be a class that does not load. */
function handedInstead(pick: Candidate, { project }: Evidence): Definition | undefined {
  if (!testsCallItsMembers(pick, project) || isHandedToTests(pick, [pick], project))
    return undefined;
  return definitionsIn(project).find(
    (other) =>
      !isLoaded(other.source, project) &&
      hasReadOf(pick, other) &&
      everyFileOf(project).some(
        (file) => file !== other.source && needs(file, other.source, [file]),
      ),
  );
}

/** It is a function with no name for a score, in the file of the kata's own `score`. */
function mayCountPinsBeside({ source, name, isType }: Definition, pick: Candidate): boolean {
  const isNamed = isType || namingAsRead(name) > NAMING.other;
  return !isNamed && source === pick.code.source && namingOf(pick).read === NAMING.kata;
}

/** A user of the pick that shares a file with tests may be no more than their helper. */
function testsApartFrom({ source }: Definition, project: Project): Source[] {
  const own = testsWithin(source, project);
  return project.tests.filter((test) => test !== own);
}

function isBeside({ source, owner }: Definition, pick: Candidate): boolean {
  return source === pick.code.source && owner === ownerName(pick);
}
