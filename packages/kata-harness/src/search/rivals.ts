// Once something is picked, a guess is worth its trials only if it could take the pick's place.

import { argumentsIn, isGuess } from "../calls/call.js";
import { takesSeveral } from "../calls/member.js";
import type { Project } from "./code.js";
import {
  type Candidate,
  type Entry,
  type Fitted,
  isAmongTests,
  ownerName,
  skillOf,
  territoryOf,
} from "./entry.js";
import { NAMING, namingAsFeed } from "./names.js";
import { givesAsItIs, type Opening } from "./shapes.js";
import { diesAtBasics, isFluent, knowsBasics, SKILL } from "./spelling.js";
import type { Task, Way } from "./tasks.js";
import { allowsStep, TESTED, testCodeOf, testedOf } from "./tested.js";
import { isUsedIn } from "./uses.js";
import { codeOf } from "./words.js";

export function isOf(candidate: Candidate, way: Entry): boolean {
  return (
    candidate.code === way.code &&
    ownerName(candidate) === ownerName(way) &&
    candidate.way.id === way.way.id
  );
}

/** Whether a better call of this way could be chosen in place of a pick. */
export function mayOutrank(way: Way, pick: Fitted, project: Project): boolean {
  // No guess would mend a plain call that dies so early, and each would cost more deaths.
  if (isOf(pick, way))
    return !isFluent(pick.fit) && !(pick.guesses === 0 && diesAtBasics(pick.fit));
  const [ours, theirs] = [testedOf(way, project), testedOf(pick, project)];
  if (ours > theirs || (ours === TESTED.never && theirs > ours)) return ours > theirs;
  if (isAmongTests(way, project) && !isAmongTests(pick, project)) return false;
  if (skillOf(pick) < SKILL.bonus) return true;
  const isBeside = way.code === pick.code && ownerName(way) === ownerName(pick);
  const isUser = !isBeside && isUsedIn(codeOf(territoryOf(way)), way.code.source, pick, project);
  return (
    isUser ||
    (namingAsFeed(way.way.name) === NAMING.kata && namingAsFeed(pick.way.name) < NAMING.kata)
  );
}

/**
 * A plain call that adds up is given its game rightly, so all that it may lack comes before, or else after.
 * But where there is room for more arguments, each ball may have been added up as a frame.
 */
export function mayDisplace(
  { way, opening, reach }: Task,
  pick: Fitted,
  project: Project,
): boolean {
  const mayWantMore = takesSeveral(pick.way) && skillOf(pick) < SKILL.bonus;
  const isGivenRightly =
    isOf(pick, way) && pick.guesses === 0 && knowsBasics(pick.fit) && !mayWantMore;
  const mayBeLacked = (): boolean =>
    opening.spellings.includes(pick.fit.spelling) &&
    (reach.withChores ? opening.guesses === 0 : mayBeItsStart(opening, pick, project));
  return (!isGivenRightly || mayBeLacked()) && mayOutrank(way, pick, project);
}

/** A start could hide a mistake: one that tests do without, or an argument in place of the author's default. */
function mayBeItsStart(opening: Opening, pick: Fitted, project: Project): boolean {
  const { subject, call } = opening;
  const tests = testCodeOf(pick, project);
  const starts = call.steps.slice(subject.call.steps.length, -1);
  const isMadeUp = argumentsIn(pick.call).some(isGuess);
  return (
    givesAsItIs(opening) &&
    (subject.guesses === 0 || isMadeUp) &&
    starts.every(({ member }) => allowsStep(tests, member))
  );
}
