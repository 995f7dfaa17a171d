import { argumentsIn, type Call, callsIn, classesMadeBy } from "../../calls/call.js";
import type { Member } from "../../calls/member.js";
import { isFatal } from "../../games/answer.js";
import type { Definition } from "../../languages/source.js";
import type { Project } from "../code.js";
import {
  type Candidate,
  definitionsCalled,
  definitionsFor,
  type Fitted,
  isFed,
  namingOf,
  ownerName,
  skillOf,
} from "../entry.js";
import { NAMING, namingAsFeed, namingAsRead } from "../names.js";
import { definitionsIn, type Evidence, resultsOf } from "../scorers.js";
import { followsPins, SKILL } from "../spelling.js";
import { isStub } from "../stub.js";
import { TESTED, testCodeOf, testedOf } from "../tested.js";
import { unusedAmong } from "../uses.js";
import { codeOf, mentions, reachOf } from "../words.js";
import type { Doubt } from "./doubt.js";

export const OF_THE_STEPS: readonly Doubt[] = [leavesAStepOut, isCutShort];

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
  const isPlayed = testedOf(candidate, project) === TESTED.onGames;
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
 * One that dies however its game is written has used up the search itself. And one that gets its
 * pins, as tests give them, and cannot add them up, would be no better for another call.
 */
function isCutShort(candidate: Fitted, evidence: Evidence): ReturnType<Doubt> {
  if (!evidence.isCutShort || isStub(candidate, evidence.project)) return false;
  const alwaysDies = candidate.trials.every(({ answer }) => isFatal(answer));
  const miscounts =
    skillOf(candidate) === SKILL.none &&
    followsPins(candidate.fit) &&
    testedOf(candidate, evidence.project) === TESTED.onGames;
  return !alwaysDies && !miscounts && "there were too many calls to try them all";
}

/** A tenth frame is not like the others, so code may have a class, a method or a parameter for it, which we have not used. */
export function mayWantAnotherTenth(candidate: Fitted, project: Project): boolean {
  const { call, fit } = candidate;
  const extras = fit.probes.filter(({ sample }) => sample.extraBalls > 0);
  // One method may be for the ball after a spare, and another for the two after a strike.
  const isKnown = (balls: number): boolean =>
    extras.some(({ sample, right }) => right && sample.extraBalls === balls);
  if (call.steps.some(({ portion }) => portion)) return !(isKnown(1) && isKnown(2));
  const knowsNoExtra = !extras.some(({ right }) => right);
  const others = call.steps.some(({ each }) => each)
    ? unusedBeside(candidate).filter(({ needs }) => needs > 0)
    : [];
  if (fit.spelling.type !== "[[int]]" && fit.spelling.type !== "[text]") {
    const hasWay = others.some(({ name }) => namingAsFeed(name) > 0) || mayTakeItsPlace(candidate);
    return hasWay && knowsNoExtra;
  }
  if (knowsNoExtra && (hasParameterLeft(candidate) || hasMethodLeft(candidate))) return true;
  const isApart = fit.spelling.name.startsWith("racks");
  if (isApart && hasRoomForThreeBalls(call)) return true;
  const args = argumentsIn(call);
  const made = classesMadeBy(call);
  const hasClassForIt = definitionsIn(project).some(
    (each) =>
      each.isOuter && !made.includes(each.name) && made.some((name) => each.name.includes(name)),
  );
  // Its frames take two balls, so we could only guess that the extra ones come as a frame more.
  const isGuessed = isApart && args.some(({ kind }) => kind !== "held");
  return (hasClassForIt || isGuessed || others.length > 0) && !extras.every(({ right }) => right);
}

/** Each ball or frame may be meant to come with its place in the game, as in roll(frame, pins). A bowler's name is none. */
export function mayTakeItsPlace({ call, way }: Candidate): boolean {
  const step = call.steps.find(({ member, each }) => member === way && each);
  if (!step || step.args[0]?.kind === "spread") return false;
  return way.parameters.some((_, at) => {
    const argument = step.args[at];
    return !argument || (argument.kind === "constant" && typeof argument.value === "number");
  });
}

/** A frame's balls are an argument each, of a member that could take the tenth whole. */
function hasRoomForThreeBalls(call: Call): boolean {
  return callsIn(call)
    .flatMap(({ steps }) => steps)
    .some(
      ({ member, args, overloads = [member] }) =>
        args[0]?.kind === "spread" && overloads.some(({ parameters }) => parameters.length === 3),
    );
}

/** The last parameter of its way in gets nothing of the game, and is not there for a recursion. */
function hasParameterLeft(candidate: Candidate): boolean {
  const { call, way } = candidate;
  const { args = [] } = call.steps.find(({ member }) => member === way) ?? {};
  const last = args[0]?.kind === "spread" ? args[0] : args[way.parameters.length - 1];
  const isLeft = way.parameters.length > 1 && (last === undefined || last.kind === "constant");
  return isLeft && !mentions(codeOf(definitionsFor(candidate, way)), way.name);
}

/** Its class keeps the game, and has a method that takes something, is not named for a score, and is never used. */
function hasMethodLeft(candidate: Candidate): boolean {
  const { code, way, read } = candidate;
  const called = definitionsCalled(candidate);
  const used = codeOf(code.source.definitions);
  const isLeft = (each: Definition): boolean =>
    each.owner === ownerName(candidate) &&
    each.hasParameters &&
    !called.includes(each) &&
    namingAsRead(each.name) === NAMING.other &&
    !mentions(used, each.name);
  return way !== read && code.source.definitions.some(isLeft);
}

/** The public functions beside a call that nothing uses, and that do not use it. */
function unusedBeside(candidate: Candidate): Member[] {
  return unusedAmong(candidate.beside, candidate).filter(
    (member) => !mentions(codeOf(reachOf(definitionsFor(candidate, member))), candidate.way.name),
  );
}

/** Whether a member gives something out, and so is no step of a game. */
function isQuestion(member: Member, candidate: Candidate, evidence: Evidence): boolean {
  const { name, needs } = member;
  const results = resultsOf(
    { name, owner: ownerName(candidate), source: candidate.code.source },
    evidence,
  );
  if (needs > 0) return results.includes("boolean") || namingAsRead(name) > namingAsFeed(name);
  return (
    definitionsFor(candidate, member).length === 0 ||
    results.some((type) => ["int", "boolean", "text"].includes(type))
  );
}
