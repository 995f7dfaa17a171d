// What is the solution? Structure decides, and not how well it scores.

import { isInMarks } from "../games/spellings.js";
import type { Source } from "../languages/source.js";
import { whyNotTheEntry } from "./behind.js";
import { best } from "./best.js";
import { whyNotBlamed } from "./blame.js";
import type { Project } from "./code.js";
import {
  type Candidate,
  definitionsFor,
  endOf,
  type Fitted,
  giverOf,
  handleOf,
  isAmongTests,
  isFed,
  isFitted,
  namingOf,
  skillOf,
} from "./entry.js";
import { isCalledByAMain } from "./mains.js";
import { isHashCode, NAMING, namingAsRead } from "./names.js";
import type { Evidence } from "./scorers.js";
import { byMerit, isFluent, SKILL } from "./spelling.js";
import type { Unmade } from "./subjects.js";
import { isHandedToTests, isInGameTests, isTested, testedOf } from "./tested.js";
import { isOfTwin, isPortOf, twinsOf } from "./twins.js";
import { isFigureOf, isShortcutTo, uses } from "./uses.js";
import { fitsRead, type Wishes } from "./wishes.js";
import { defines } from "./words.js";

export interface Choice {
  /** The entry; or several, if nothing chooses between them; or none. */
  readonly picks: readonly Fitted[];
  /** Equals or ports of the picks that seem to work. A mere preference must not fail a solution that has one. */
  readonly reserves: readonly Fitted[];
  /** Calls that were not picked, but know a bonus or have the pick's names: one for each way in. */
  readonly others: readonly Candidate[];
  /** All that was tried, the likeliest first. */
  readonly tried: readonly Candidate[];
  readonly unmade: readonly Unmade[];
  /** Why there is no pick, if something came close to one. */
  readonly doubt?: string;
  /** The file that seems to hold the entry, if there is no pick. */
  readonly home?: Source;
}

type Merit = (candidate: Fitted, among: readonly Fitted[], project: Project) => number | boolean;

/** Each narrows what the one before has left. */
const NARROWINGS: Record<string, Merit> = {
  // Some write the solution itself among its tests, and then nothing else does as well.
  "it is no helper of a test": (candidate, among, project) =>
    !isAmongTests(candidate, project) ||
    among.every((other) => isAmongTests(other, project) || byMerit(candidate.fit, other.fit) < 0),
  "tests use it": (candidate, _, project) => isTested(candidate, project),
  "nothing else uses it": (candidate, among, project) =>
    !among.some((user) => isAbove(user, candidate, project)),
  "tests play whole games on it": (candidate, _, project) => testedOf(candidate, project),
  "another file hands it to them": (candidate, among, project) =>
    isTested(candidate, project) || isHandedToTests(candidate, among, project),
  "it has the kata's names": (candidate) =>
    Object.values(namingOf(candidate)).filter((naming) => naming === NAMING.kata).length,
  "it knows a bonus": skillOf,
  // The hash of a record that holds one number is that number, and some classes show theirs in no other way.
  "it is no hash code": (candidate) => !isHashCode(endOf(candidate).name),
  "tests read its field": withinAResult(isInGameTests),
  "its field has the kata's name": withinAResult((name) => namingAsRead(name) === NAMING.kata),
  "it is public": ({ way, read }) => way.access !== "private" && read.access !== "private",
  "it is the default export": ({ owner, way }) => (owner ?? way).access === "default",
  "it goes ball by ball": (candidate) =>
    isFed(candidate) &&
    candidate.fit.spelling.type === "[int]" &&
    candidate.fit.spelling.name !== "pins",
  "it takes a line of marks": ({ fit }) => fit.spelling.type === "text" && isInMarks(fit.spelling),
  "the project's program calls it": (candidate, among, project) =>
    isTested(candidate, project) || isCalledByAMain(candidate, among, project),
};

/** These only pick what to report, among reads that the narrowings have left. */
const PREFERENCES: Record<string, Merit> = {
  "its file defines it": (candidate) => defines(candidate.code.source, handleOf(candidate)),
  "its names are near the kata's": (candidate) =>
    namingOf(candidate).read + namingOf(candidate).feed,
  "its field's name is near the kata's": withinAResult(namingAsRead),
  "little of its call is a guess": ({ guesses }) => -guesses,
  "it is read by a function": ({ read }) => read.kind === "function",
};

export function choose(evidence: Evidence): Choice {
  const { candidates, project, wishes, unmade } = evidence;
  const wished = likeliestFirst(asWished(candidates, wishes), project);
  const fitted = wished.filter(isFitted);
  const scorers = fitted.filter(
    (each) => skillOf(each) === SKILL.bonus || !whyNotBlamed(each, evidence),
  );
  const narrow = (merits: Record<string, Merit>, start: readonly Fitted[]): readonly Fitted[] =>
    Object.values(merits).reduce(
      (left, merit) => best(left, (each) => merit(each, left, project)),
      start,
    );
  const equals = narrow(NARROWINGS, scorers);
  const narrowed = narrow(PREFERENCES, equals);
  const bestWhere = (holds: (each: Fitted) => boolean): readonly Fitted[] =>
    narrow({ ...NARROWINGS, ...PREFERENCES }, scorers.filter(holds));
  // To be further on does not make a solution the one that is meant, so the best call of each twin is a pick too.
  const twins = twinsOf(narrowed, project);
  const ofTwins = twins.map((twin) => bestWhere((each) => isOfTwin(each, twin)));
  const uncalled = twins.find((_, at) => ofTwins[at]?.length === 0);
  const behind = narrowed.map((each) => whyNotTheEntry(each, uncalled, evidence)).find(Boolean);
  // Only the first few picks are judged, and a twin is likelier than an equal to differ.
  const meant = narrowed.toSpliced(1, 0, ...ofTwins.flat());
  const picks = behind ? [] : meant;
  const ports = bestWhere((each) => isPortOf(each, meant, project));

  const all = likeliestFirst(candidates, project);
  return {
    picks,
    reserves: [...new Set([...equals, ...ports])].filter(
      (each) =>
        !meant.includes(each) &&
        isFluent(each.fit) &&
        !narrowed.some((pick) => isFieldBehind(each, pick, project)),
    ),
    others: othersIn(all, picks[0], project),
    tried: wished.length > 0 ? wished : all,
    unmade,
    ...behind,
  };
}

/** A merit of a field's name, which counts only against the other fields of the same result. */
function withinAResult(
  merit: (name: string, candidate: Fitted, project: Project) => number | boolean,
): Merit {
  return (candidate, among, project) => {
    const giver = giverOf(candidate);
    if (!giver) return true;
    const fields = among.filter(
      (each) => each.way === candidate.way && giverOf(each)?.id === giver.id,
    );
    return best(fields, (each) => merit(endOf(each).name, each, project)).includes(candidate);
  };
}

function isAbove(user: Fitted, used: Fitted, project: Project): boolean {
  return (
    user !== used &&
    uses(user, used, project) &&
    !uses(used, user, project) &&
    !isFigureOf(user, used) &&
    !isShortcutTo(user, used)
  );
}

/** A function that tests call for the score has to be right, whatever a field beside it holds. */
function isFieldBehind({ way, read }: Fitted, pick: Fitted, project: Project): boolean {
  const isPlainCall = pick.read.kind === "function" && pick.read.needs === 0;
  return isPlainCall && isTested(pick, project) && way === pick.way && read.kind === "value";
}

function othersIn(
  all: readonly Candidate[],
  pick: Candidate | undefined,
  project: Project,
): Candidate[] {
  // A function that stands alone may be exported as a member of a class as well.
  const standsAlone = (each: Candidate): boolean =>
    definitionsFor(each, each.way).some(({ isOuter }) => isOuter);
  const wayIn = (each: Candidate): string =>
    [each.code.source.path, standsAlone(each) ? "" : handleOf(each), each.way.name].join();
  // A learner's stub has the names of the model answer beside it. So may a frame, but that is used.
  const isCalledAlike = (each: Candidate): boolean =>
    each.way.name === pick?.way.name &&
    each.read.name === pick.read.name &&
    !uses(pick, each, project);
  const isScorer = (each: Candidate): boolean =>
    skillOf(each) === SKILL.bonus || isCalledAlike(each);
  const scorers = all.filter((each) => isScorer(each) && (!pick || wayIn(each) !== wayIn(pick)));
  return scorers.filter(
    (each, at) => scorers.findIndex((other) => wayIn(other) === wayIn(each)) === at,
  );
}

/** A function of the very name that a flag gives comes before a method that shares it, and both before a field. */
function asWished(all: readonly Candidate[], wishes: Wishes): Candidate[] {
  const fitting = all.filter((each) => fitsRead(wishes, each));
  const reads = best(fitting, (each) => fitsRead(wishes, { ...each, field: undefined }));
  return best(reads, ({ owner, way }) => !owner && way.name === wishes.function);
}

function likeliestFirst(candidates: readonly Candidate[], project: Project): Candidate[] {
  const merit = (each: Candidate): number => {
    const { read, feed } = namingOf(each);
    return skillOf(each) * 100 + testedOf(each, project) * 10 + 2 * read + feed - each.guesses / 2;
  };
  const merits = new Map(candidates.map((each) => [each, merit(each)]));
  return candidates.toSorted((a, b) => (merits.get(b) ?? 0) - (merits.get(a) ?? 0));
}
