// A call that gets some bonus right is beyond doubt. Any other may be our mistake, and not the solution's:
// it is blamed only if structure gave every step, and no argument could be meant as anything else.

import { basename } from "node:path";
import { argumentsIn, membersIn } from "../calls/call.js";
import { type Member, shortName } from "../calls/member.js";
import { type Answer, got, isFatal } from "../games/answer.js";
import type { Definition } from "../languages/source.js";
import type { Project } from "./code.js";
import {
  type Candidate,
  definitionsFor,
  type Fitted,
  handleOf,
  isFed,
  namingOf,
  ownerName,
  skillOf,
  territoryOf,
} from "./entry.js";
import { isOfAFrame, NAMING, namingAsFeed, namingAsRead } from "./names.js";
import { spelledIn } from "./notation.js";
import { OPEN, SHORT_OPEN } from "./samples.js";
import {
  definitionsIn,
  type Evidence,
  isLoaded,
  mayScore,
  nameOf,
  resultsOf,
  speaksOfBonuses,
} from "./scorers.js";
import { isRightOn, SKILL } from "./spelling.js";
import { testsOf } from "./tested.js";
import { uses } from "./uses.js";
import { labelOf } from "./wishes.js";
import { codeOf, isOuter, meantBy, mentions, reachOf, regionOf, wordsIn } from "./words.js";

type Doubt = (candidate: Fitted, evidence: Evidence) => string | false | undefined;

/** A flag that names every step settles what the solution is, but not how it is called. */
const OF_THE_ARGUMENTS: readonly Doubt[] = [
  stopsForAnotherReason,
  guessesArguments,
  givesNoScore,
  mayWantAnotherForm,
];
const OF_THE_STEPS: readonly Doubt[] = [leavesAStepOut, isCutShort];
const OF_THE_ENTRY: readonly Doubt[] = [hasBetterSibling, mayBeAPart, standsBesideUnloaded];

export function whyNotBlamed(candidate: Fitted, evidence: Evidence): string | undefined {
  const { wishes } = evidence;
  const namesRead = wishes.function !== undefined;
  const namesAll = namesRead && (wishes.roll !== undefined || candidate.way === candidate.read);
  for (const doubt of [
    ...OF_THE_ARGUMENTS,
    ...(namesAll ? [] : OF_THE_STEPS),
    ...(namesRead ? [] : OF_THE_ENTRY),
  ]) {
    const reason = doubt(candidate, evidence);
    if (reason) return `${labelOf(candidate)} gets no bonus right, but ${reason}.`;
  }
  return undefined;
}

/** Whether a failure comes of the machine, of a missing dependency or of a prompt. */
export function isNotOfScoring(answer: Answer, { code }: Candidate): boolean {
  const trouble = answer.kind === "exception" && code.source.language.troubleIn(answer.text, "");
  return trouble === "toolchain" || trouble === "dependency" || trouble === "input";
}

/** A tenth frame is not like the others, so code may have a class or a method for it, which we have not called. */
export function mayWantAnotherTenth(candidate: Fitted, project: Project): boolean {
  const { call, fit } = candidate;
  const extras = fit.probes.filter(({ sample }) => sample.hasExtraBalls);
  const others = call.steps.some(({ each }) => each)
    ? unusedBeside(candidate).filter(({ needs }) => needs > 0)
    : [];
  if (fit.spelling.type !== "[[int]]" && fit.spelling.type !== "[text]")
    return others.some(({ name }) => namingAsFeed(name) > 0) && !extras.some(({ right }) => right);
  const args = argumentsIn(call);
  const made = args
    .flatMap((each) => (each.kind === "made" ? each.call.steps.slice(0, 1) : []))
    .map(({ member }) => shortName(member));
  const hasClassForIt = definitionsIn(project).some(
    (each) =>
      isOuter(each) && !made.includes(each.name) && made.some((name) => each.name.includes(name)),
  );
  // Its frames take two balls, so we could only guess that the extra ones come as a frame more.
  const isGuessed =
    args.some(({ kind }) => kind !== "held") && fit.spelling.name.startsWith("racks");
  return (hasClassForIt || isGuessed || others.length > 0) && !extras.every(({ right }) => right);
}

function stopsForAnotherReason(candidate: Fitted): ReturnType<Doubt> {
  const probe = candidate.fit.probes.find(({ answer }) => isNotOfScoring(answer, candidate));
  return probe && `it stops for a reason that is not its scoring: ${got(probe.answer)}`;
}

/** An object that is made of one ball, or a name, is proved right by a sum. One that takes several steps is not. */
function guessesArguments(candidate: Fitted): ReturnType<Doubt> {
  const args = argumentsIn(candidate.call);
  const isGuessed =
    candidate.guesses > 0 || args.some(({ kind }) => kind === "made" || kind === "constant");
  const isSimple = args.every(
    (each) =>
      each.kind !== "list" &&
      (each.kind !== "made" || each.call.steps.every(({ stays }) => !stays)),
  );
  const isProved =
    isSimple && isRightOn(candidate.fit, OPEN) && isRightOn(candidate.fit, SHORT_OPEN);
  return isGuessed && !isProved && "its arguments are partly a guess";
}

function givesNoScore(candidate: Fitted, { project, wishes }: Evidence): ReturnType<Doubt> {
  if (skillOf(candidate) > SKILL.none) return undefined;
  const { trials, read, code, fit } = candidate;
  const types = trials
    .filter(({ spellings }) => spellings.includes(fit.spelling))
    .flatMap(({ type, isOurFault }) => (isOurFault ? "fault" : (type ?? [])));
  const holdsTotal = trials.some(
    ({ type, answer }) => type && String(got(answer)).split(/\D+/).includes(`${OPEN.total}`),
  );
  if (holdsTotal || types.some((type) => type !== "int" && type !== "none"))
    return "it may give the score in a form of its own";
  const definitions = definitionsFor(candidate, read);
  if (read.kind === "value" && definitions.length === 0 && types.length > 0)
    return "it may be filled in later";
  if (types.includes("none") && code.source.language.grammar.prints.test(codeOf(definitions)))
    return "it may print the score";
  const isGiven =
    namingOf(candidate).read > 0 ||
    (wishes.function ?? wishes.spelling) !== undefined ||
    testsOf(candidate, project).length > 0;
  return !isGiven && "nothing says that it is meant to";
}

/** Where no game is right, the argument has to be proved in some other way. */
function mayWantAnotherForm(candidate: Fitted, evidence: Evidence): ReturnType<Doubt> {
  const { code, way, call, fit } = candidate;
  const { project, wishes, candidates } = evidence;
  if (
    fit.probes.some(
      ({ sample, right }) => right && (sample.hasBonus || sample === OPEN || sample === SHORT_OPEN),
    ) ||
    isStub(candidate)
  )
    return undefined;
  // A spelling that is asked for is meant for what knows it, if anything does.
  const isHeldToIt =
    wishes.spelling !== undefined &&
    (wishes.function !== undefined || candidates.every((each) => skillOf(each) < SKILL.bonus));
  if (isHeldToIt || spelledIn(testsOf(candidate, project), [fit.spelling]).length > 0)
    return undefined;

  const source = codeOf(territoryOf(candidate));
  const troubles = fit.probes.map(({ answer }) =>
    code.source.language.troubleIn(String(got(answer)), source),
  );
  if (troubles.every((trouble) => trouble === "unwritten")) return undefined;
  if (troubles.includes("argument") && way.parameters[0]?.type === "?")
    return "it may want objects of its own";
  const isByBall = call.steps.some(({ each }) => each) && fit.spelling.type === "[int]";
  const isProved = isByBall
    ? namingOf(candidate).feed > 0 || wishes.roll !== undefined
    : takesOurGames(candidate, evidence);
  return !isProved && "it may want the game in another form";
}

/** A whole game can be written in ways that we do not know. One that is not understood gets a refusal, or a constant. */
function takesOurGames(candidate: Fitted, { candidates, project }: Evidence): boolean {
  const { trials, fit } = candidate;
  const naming = namingOf(candidate).read;
  if (naming === NAMING.other || isFed(candidate)) return false;
  const [long, short] = [OPEN, SHORT_OPEN].map(
    (game) => fit.probes.find(({ sample }) => sample === game)?.answer,
  );
  if (long?.kind === "number" && short?.kind === "number") return long.value !== short.value;
  if (trials.every(({ answer }) => answer.kind === "hang" || answer.kind === "unasked"))
    return true;
  const givesNothing =
    trials.some(({ type }) => type === "none") && !trials.some(({ type }) => type === "int");
  const hasRightHelper = candidates.some(
    (each) => skillOf(each) === SKILL.bonus && uses(candidate, each, project),
  );
  return givesNothing && (naming === NAMING.kata || hasRightHelper || !candidate.owner);
}

/** Beside the way in, a game may need a method for the second ball, say, or one that starts it. */
function leavesAStepOut(candidate: Fitted, evidence: Evidence): ReturnType<Doubt> {
  if (candidate.way === candidate.read && !candidate.owner) return undefined;
  const { project, wishes } = evidence;
  const tests = testsOf(candidate, project)
    .map(({ code }) => code)
    .join("\n");
  const { feed } = namingOf(candidate);
  const isBegun = skillOf(candidate) === SKILL.adds || isStub(candidate);
  const short = candidate.call.steps.find(
    ({ member, args }) =>
      member.kind !== "holder" &&
      args.length < member.parameters.length &&
      args.every(({ kind }) => kind !== "spread"),
  );
  if (short && !isBegun)
    return `${short.member.kind === "new" ? "its constructor" : short.member.name} may need more`;
  const isWayGiven = !isFed(candidate) || tests !== "" || feed > 0 || wishes.roll !== undefined;
  const isNeeded = ({ name, needs }: Member): boolean => {
    if (needs === 0) return !isBegun && mentions(tests, name);
    const isAlike = tests === "" && feed < NAMING.kata && namingAsFeed(name) > 0;
    return mentions(tests, name) || !isBegun || !isWayGiven || isAlike;
  };
  const step = unusedBeside(candidate).find(
    (member) => isNeeded(member) && !isQuestion(member, candidate, evidence),
  );
  return step && `${step.name} may be needed too`;
}

/** The public functions beside a call that neither it nor anything else uses, and that do not use it. */
function unusedBeside(candidate: Candidate): Member[] {
  const inCall = membersIn(candidate.call).map(({ name }) => name);
  return candidate.beside.filter((member) => {
    const { kind, name, access } = member;
    if (kind !== "function" || access === "private" || inCall.includes(name)) return false;
    const own = definitionsFor(candidate, member);
    const isUsed = candidate.code.source.definitions.some(
      (each) =>
        !each.isType &&
        each.name !== ownerName(candidate) &&
        !own.includes(each) &&
        mentions(each.body, name),
    );
    return !isUsed && !mentions(codeOf(reachOf(own)), candidate.way.name);
  });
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

/** One that dies however its game is written has used up the search itself. */
function isCutShort(candidate: Fitted, evidence: Evidence): ReturnType<Doubt> {
  const alwaysDies = candidate.trials.every(({ answer }) => isFatal(answer));
  return (
    evidence.isCutShort &&
    !isStub(candidate) &&
    !alwaysDies &&
    "there were too many calls to try them all"
  );
}

/** Change one end of the call, and it knows a bonus. Then that end was our mistake, unless it stands above the other. */
function hasBetterSibling(candidate: Fitted, { candidates, project }: Evidence): ReturnType<Doubt> {
  const hasOtherRead = (each: Candidate): boolean =>
    each.way === candidate.way && !uses(candidate, each, project);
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

/** A frame adds up its pins, and so does a helper. What is around them is the solution. */
function mayBeAPart(candidate: Fitted, evidence: Evidence): ReturnType<Doubt> {
  const { project } = evidence;
  if (isOfAFrame(labelOf(candidate))) return "it may be meant for one frame";
  const own = territoryOf(candidate);
  const isTested = testsOf(candidate, project).length > 0;
  const { read, feed } = namingOf(candidate);
  const isNamed = read > 0 && (feed > 0 || !isFed(candidate));

  function isRival(other: Definition): boolean {
    if (!isOuter(other) || own.includes(other) || mentions(codeOf(own), other.name)) return false;
    if (isTested && !project.tests.some(({ code }) => mentions(code, other.name))) return false;
    // A draft has a class or a function of the same name, and is no user of this one.
    const meant = meantBy(other.source, handleOf(candidate), project.sources);
    if (meant.length > 0 && !meant.includes(candidate.code.source)) return false;

    const region = regionOf(other.source, other.name);
    if (!region.some((each) => mayScore(each, evidence))) return false;
    const code = codeOf(region);
    if (
      mentions(code, handleOf(candidate)) ||
      (candidate.owner && mentions(code, candidate.read.name))
    )
      return true;
    if (isTested) return false;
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

function standsBesideUnloaded(candidate: Fitted, { project }: Evidence): ReturnType<Doubt> {
  const unloaded = project.sources.find(
    (source) => speaksOfBonuses(source) && !isLoaded(source, project),
  );
  return (
    testsOf(candidate, project).length === 0 &&
    unloaded &&
    `${basename(unloaded.path)} does not load`
  );
}

/** Its read is yet to be written, or pays no heed to the game. */
function isStub(candidate: Candidate): boolean {
  const { way, read, code } = candidate;
  const [definition] = definitionsFor(candidate, read);
  if (!definition) return false;
  const game = way === read && way.arity !== "many" ? way.parameters[0]?.name : undefined;
  const isIgnored = wordsIn(definition.body).filter((word) => word === game).length === 1;
  return isIgnored || code.source.language.grammar.stub.test(definition.body);
}
