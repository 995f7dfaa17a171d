// Doubts about whether what is called is the solution at all.

import { basename } from "node:path";
import type { Definition } from "../../languages/source.js";
import type { Project } from "../code.js";
import {
  type Candidate,
  definitionsFor,
  definitionsReached,
  type Fitted,
  handleOf,
  hasParameterLeft,
  leastNamingOf,
  namingOf,
  skillOf,
  territoryOf,
} from "../entry.js";
import { meantBy, testsWithin } from "../links.js";
import { isOfAFrame, NAMING, namingAsRead } from "../names.js";
import {
  definitionsIn,
  type Evidence,
  isLoaded,
  mayScore,
  nameOf,
  programsIn,
  speaksOfBonuses,
} from "../scorers.js";
import { SKILL } from "../spelling.js";
import { isStub } from "../stub.js";
import { allowsStep, isTested, isTestedOnGames, testCodeOf } from "../tested.js";
import { uses } from "../uses.js";
import { labelOf } from "../wishes.js";
import { codeOf, mentions, regionOf } from "../words.js";

import {
  asksForABonus,
  leavesTheBonusesOut,
  mayHaveBonuses,
  standsBesideTheBonuses,
} from "./bonuses.js";
import type { Doubt } from "./doubt.js";

export const OF_THE_ENTRY: readonly Doubt[] = [
  hasBetterSibling,
  mayBeAPart,
  mayBeLentByAFrame,
  mayWantTheNextFrames,
  isAddedUp,
  leavesTheBonusesOut,
  standsBesideTheBonuses,
  standsBesideUnloaded,
];

/** The name of a function whose result is added to something other than a string. */
const ADDED = /\b\w+(?=\()(?<=(?:\+=|[\w)\]]\s*\+)\s*[\w.]+)/g;

/**
 * Change one end of the call, and it knows a bonus. Then that end was our mistake, unless it stands
 * above the other: it uses it, or tests name it alone and it is no count of the pins.
 */
function hasBetterSibling(candidate: Fitted, { candidates, project }: Evidence): ReturnType<Doubt> {
  const isMeant = isTested(candidate, project) && isForTheScore(candidate, project);
  const hasOtherRead = (each: Candidate): boolean =>
    each.way === candidate.way &&
    !uses(candidate, each, project) &&
    (!isMeant || isTested(each, project));
  const hasOtherFeed = (each: Candidate): boolean =>
    handleOf(each) === handleOf(candidate) &&
    each.read.id === candidate.read.id &&
    namingOf(each).feed > namingOf(candidate).feed;
  const sibling = candidates.find(
    (each) =>
      skillOf(each) === SKILL.bonus &&
      each.code === candidate.code &&
      (hasOtherRead(each) || hasOtherFeed(each)),
  );
  return sibling && `${labelOf(sibling)} does`;
}

/** Pins may be counted in a field of any name, or by a method such as `total`. A stub counts nothing. */
function isForTheScore(candidate: Fitted, project: Project): boolean {
  const { read } = namingOf(candidate);
  const isMethod = definitionsFor(candidate, candidate.read).length > 0;
  return read === NAMING.kata ? isMethod : read === NAMING.near && isStub(candidate, project);
}

/** A frame adds up its pins, and so does a helper. What is around them is the solution. */
function mayBeAPart(candidate: Fitted, evidence: Evidence): ReturnType<Doubt> {
  const { project } = evidence;
  if (isOfAFrame(labelOf(candidate))) return "it may be meant for one frame";
  const own = territoryOf(candidate);
  const hasTests = isTested(candidate, project);
  const { read } = namingOf(candidate);
  const isNamed = leastNamingOf(candidate) > 0;

  function isRival(other: Definition): boolean {
    if (!other.isOuter || own.includes(other) || mentions(codeOf(own), other.name)) return false;
    if (hasTests && !project.tests.some(({ code }) => mentions(code, other.name))) return false;
    // A draft has a class or a function of the same name, and is no user of this one.
    const meant = meantBy(other.source, handleOf(candidate), project);
    if (meant.length > 0 && !meant.includes(candidate.code.source)) return false;

    const region = regionOf(other.source, other.name);
    if (!region.some((each) => mayScore(each, evidence))) return false;
    if (leastNamingOf(candidate) === NAMING.kata && isHelperOfTests(other, project)) return false;
    const code = codeOf(region);
    if (
      mentions(code, handleOf(candidate)) ||
      (candidate.owner && mentions(code, candidate.read.name))
    )
      return true;
    if (hasTests) return false;
    return (
      !isNamed ||
      (isLoaded(other.source, project) &&
        namingAsRead(other.name) > 0 &&
        (other.isType || read < NAMING.kata))
    );
  }

  const rival = definitionsIn(project).find(isRival);
  return rival && `${nameOf(rival)} may be the solution`;
}

/** A game with methods of its own may pass what it lacks on to its latest frame. */
function mayBeLentByAFrame(candidate: Fitted, { project }: Evidence): ReturnType<Doubt> {
  const { way, read, beside } = candidate;
  const borrowed = [read, way].find(({ access }) => access === "borrowed");
  if (!borrowed) return undefined;
  const tests = testCodeOf(candidate, project);
  const hasOwn = beside.some(
    (each) =>
      each.kind === "function" &&
      each.access === "public" &&
      each.id !== read.id &&
      allowsStep(tests, each),
  );
  return hasOwn && `its ${borrowed.name} is passed on, perhaps to a frame`;
}

/** Tests in its own file call it, and it has neither code for bonuses nor a name for a score. */
function isHelperOfTests({ source, name }: Definition, project: Project): boolean {
  const region = regionOf(source, name);
  return (
    mentions(testsWithin(source, project)?.code ?? "", name) &&
    !mayHaveBonuses(codeOf(region), source) &&
    region.every((each) => namingAsRead(each.name) === NAMING.other)
  );
}

/** What scores one frame may add up any list, and look for its bonus in a parameter that got nothing of the game. */
function mayWantTheNextFrames(candidate: Fitted, { project }: Evidence): ReturnType<Doubt> {
  const { way, read } = candidate;
  if (way !== read || !hasParameterLeft(candidate) || isTestedOnGames(candidate, project))
    return undefined;
  // A parameter with a default may be a mere option.
  const isWanted = way.needs > 1 || isOfAFrame(way.parameters[0]?.name ?? "");
  const hasBonuses = asksForABonus(codeOf(definitionsReached(candidate)), candidate.code.source);
  return isWanted && hasBonuses && "it may be meant for one frame and those after it";
}

/** A `main` is no scorer, but what it adds up is a mark's or a frame's score, whatever its name. */
function isAddedUp(candidate: Fitted, { project }: Evidence): ReturnType<Doubt> {
  const { way, read } = candidate;
  if (way !== read || isTestedOnGames(candidate, project)) return undefined;
  const own = definitionsReached(candidate);
  const others = definitionsIn(project).filter((each) => !each.isType && !own.includes(each));
  if (others.some(({ name }) => name === read.name)) return undefined;
  const code = [codeOf(others), ...programsIn(project).map((each) => each.code)].join("\n");
  return code.match(ADDED)?.includes(read.name) && "its results are added up, as parts of a score";
}

function standsBesideUnloaded(candidate: Fitted, { project }: Evidence): ReturnType<Doubt> {
  const unloaded = project.sources.find(
    (source) => speaksOfBonuses(source) && !isLoaded(source, project),
  );
  return !isTested(candidate, project) && unloaded && `${basename(unloaded.path)} does not load`;
}
