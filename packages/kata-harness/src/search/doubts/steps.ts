// Doubts about whether a call has every step that a game needs.

import { type Member, takesSeveral } from "../../calls/member.js";
import { isFatal } from "../../games/answer.js";
import {
  type Candidate,
  definitionsFor,
  definitionsReached,
  type Fitted,
  isFed,
  leastNamingOf,
  namingOf,
  ownerName,
  skillOf,
} from "../entry.js";
import { NAMING, namingAsFeed, namingAsRead } from "../names.js";
import { type Evidence, resultsOf } from "../scorers.js";
import { followsPins, SKILL } from "../spelling.js";
import { isStub } from "../stub.js";
import { isTestedOnGames, testCodeOf } from "../tested.js";
import { unusedBeside } from "../uses.js";
import { codeOf, mentions } from "../words.js";
import type { Doubt } from "./doubt.js";

export const OF_THE_STEPS: readonly Doubt[] = [leavesAStepOut, isCutShort];

/** An assignment, a call, or a branch that may hide one. */
const EFFECT = /(?<![=!<>])=(?![=>])|<<|\+\+|--|\w\(|\b(?:if|unless)\b/;

/** Beside the way in, a game may need a method for the second ball, say, or one that starts it. */
function leavesAStepOut(candidate: Fitted, evidence: Evidence): ReturnType<Doubt> {
  if (candidate.way === candidate.read && !candidate.owner) return undefined;
  const { project, wishes } = evidence;
  const tests = testCodeOf(candidate, project);
  const { feed } = namingOf(candidate);
  const isBegun = skillOf(candidate) === SKILL.adds || isStub(candidate, project);
  const short = candidate.call.steps.find(
    ({ member, args }) =>
      member.kind !== "holder" &&
      args.length < member.parameters.length &&
      args.every(({ kind }) => kind !== "spread"),
  );
  if (short && !isBegun)
    return `${short.member.kind === "new" ? "its constructor" : short.member.name} may need more`;
  const isWayGiven = !isFed(candidate) || tests !== "" || feed > 0 || wishes.roll !== undefined;
  const isPlayed = isTestedOnGames(candidate, project);
  const isNeeded = ({ name, needs }: Member): boolean => {
    if (needs === 0) return !isBegun && mentions(tests, name);
    const isAlike = tests === "" && feed < NAMING.kata && namingAsFeed(name) > 0;
    return mentions(tests, name) || !(isBegun || isPlayed) || !isWayGiven || isAlike;
  };
  const step = unusedBeside(candidate).find(
    (member) => isNeeded(member) && !isQuestion(member, candidate, evidence),
  );
  return step && `${step.name} may be needed too`;
}

/**
 * One that dies however its game is written has used up the search itself. And no other call would
 * be better for one that gets its pins, as tests give them, and cannot add them up; nor for one that
 * adds them up, and lacks nothing.
 */
function isCutShort(candidate: Fitted, evidence: Evidence): ReturnType<Doubt> {
  if (evidence.cutShortAt === undefined || isStub(candidate, evidence.project)) return false;
  const alwaysDies = candidate.trials.every(({ answer }) => isFatal(answer));
  const isSettled =
    skillOf(candidate) === SKILL.adds
      ? lacksNothing(candidate, evidence)
      : followsPins(candidate.fit) && isTestedOnGames(candidate, evidence.project);
  return !alwaysDies && !isSettled && "there were too many calls to try them all";
}

/**
 * Tests or the kata's names give its steps. To add a step or an argument is one guess, so either
 * each has been tried, or it has room for none.
 */
function lacksNothing(candidate: Fitted, { project, cutShortAt = 0 }: Evidence): boolean {
  const { way, beside } = candidate;
  const isPlayed = isTestedOnGames(candidate, project);
  const isNamed = leastNamingOf(candidate) === NAMING.kata;
  const own = definitionsReached(candidate).map(({ name }) => name);
  const tests = testCodeOf(candidate, project);
  const mayBeAStep = ({ kind, name }: Member): boolean =>
    kind === "function" && !own.includes(name) && (!isPlayed || mentions(tests, name));
  const hasRoom = takesSeveral(way) || beside.some(mayBeAStep);
  return (isPlayed || isNamed) && (cutShortAt > 1 || !hasRoom);
}

/** Whether a member gives something out, and so is no step of a game. */
function isQuestion(member: Member, candidate: Candidate, evidence: Evidence): boolean {
  const { name, needs } = member;
  const definitions = definitionsFor(candidate, member);
  if (onlyCompares(codeOf(definitions))) return true;
  const results = resultsOf(
    { name, owner: ownerName(candidate), source: candidate.code.source },
    evidence,
  );
  if (needs > 0) return results.includes("boolean") || namingAsRead(name) > namingAsFeed(name);
  return (
    definitions.length === 0 || results.some((type) => ["int", "boolean", "text"].includes(type))
  );
}

/** Where no type is declared and no trial gets an answer, its code may still show that it says yes or no. */
function onlyCompares(definition: string): boolean {
  const body = definition.slice(definition.indexOf(")") + 1);
  return body.includes("==") && !EFFECT.test(body);
}
