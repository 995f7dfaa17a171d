// Doubts about what a call gives the solution, and what it gets back.

import {
  type Argument,
  argumentsIn,
  argumentsOf,
  callsIn,
  classesMadeBy,
  isByBall,
  isGuess,
  isSpread,
  membersIn,
  type Step,
} from "../../calls/call.js";
import { type Parameter, shortName } from "../../calls/member.js";
import { type Answer, got, gotAndWhere } from "../../games/answer.js";
import { isInMarks, isOfBalls } from "../../games/spellings.js";
import type { Definition } from "../../languages/source.js";
import type { Project } from "../code.js";
import {
  type Candidate,
  definitionsFor,
  type Fitted,
  isFed,
  isGivenCounts,
  namingOf,
  skillOf,
  territoryOf,
} from "../entry.js";
import { gamesListedIn, isListedAs } from "../lists.js";
import { NAMING, namingAsFeed, namingAsRead } from "../names.js";
import { spelledIn } from "../notation.js";
import { OPEN, SHORT_OPEN } from "../samples.js";
import { definitionsIn, type Evidence } from "../scorers.js";
import { addsUp, followsPins, SKILL } from "../spelling.js";
import { isStub } from "../stub.js";
import { isTested, testCodeOf, testsOf } from "../tested.js";
import { uses } from "../uses.js";
import { codeOf, mentions, noiseIn, reachOf } from "../words.js";
import { CHANCE } from "./chance.js";
import type { Doubt } from "./doubt.js";

export const OF_THE_ARGUMENTS: readonly Doubt[] = [
  stopsForAnotherReason,
  guessesArguments,
  givesNoScore,
  mayWantAnotherForm,
  mayWantMarks,
  mayBowlForItself,
];

const QUOTED_MARK = /^(["'])(?:[X/]|strike|spare)\1$/i;

/** Whether a failure comes of the machine, of a missing dependency or of a prompt. */
export function isNotOfScoring(answer: Answer, { code }: Candidate): boolean {
  if (answer.kind !== "exception") return false;
  if (code.shortfallIn?.(answer.text)) return true;
  const trouble = code.source.language.troubleIn(answer.text, "");
  return trouble === "toolchain" || trouble === "dependency" || trouble === "input";
}

function stopsForAnotherReason(candidate: Fitted): ReturnType<Doubt> {
  const probe = candidate.fit.probes.find(({ answer }) => isNotOfScoring(answer, candidate));
  return probe && `it stops for a reason that is not its scoring: ${gotAndWhere(probe.answer)}`;
}

/** An object that is made of one ball, or a name, is proved right by a sum. One that takes several steps needs tests too. */
function guessesArguments(candidate: Fitted, { project }: Evidence): ReturnType<Doubt> {
  const args = argumentsIn(candidate.call);
  const isGuessed = candidate.guesses > 0 || candidate.call.steps.some(hasGuess);
  const isSimple = args.every(
    (each) =>
      each.kind !== "list" &&
      (each.kind !== "made" || each.call.steps.every(({ stays }) => !stays)),
  );
  const isProved = addsUp(candidate.fit) && (isSimple || isMadeAsTested(candidate, project));
  const isInDoubt = !isProved || mayMakeFramesOfBalls(candidate);
  return isGuessed && isInDoubt && "its arguments are partly a guess";
}

/** What is made of each ball has room for another like it. Frames of one ball each add up as well as any. */
function mayMakeFramesOfBalls({ call, fit }: Fitted): boolean {
  const hasRoom = (step: Step): boolean => {
    const { parameters } = step.member;
    const [given, left] = [parameters[step.args.length - 1], parameters[step.args.length]];
    return given !== undefined && given.type === left?.type && !isSpread(step);
  };
  const makers = callsIn(call).slice(1);
  return isOfBalls(fit.spelling) && makers.some(({ steps }) => steps.some(hasRoom));
}

/** A parameter that names its class, where that is made of nothing, leaves no choice. */
function hasGuess({ member, args }: Step): boolean {
  const isNamedBy = (parameter: Parameter | undefined, argument: Argument): boolean =>
    argument.kind === "made" &&
    argumentsIn(argument.call).length === 0 &&
    argument.call.steps.some((step) => shortName(step.member) === parameter?.type);
  return args
    .filter((argument, at) => !isNamedBy(member.parameters[at], argument))
    .flatMap(argumentsOf)
    .some(isGuess);
}

/** Tests name every member of the call, and what it makes has no other way to be told something. */
function isMadeAsTested(candidate: Fitted, project: Project): boolean {
  const tests = testCodeOf(candidate, project);
  const names = membersIn(candidate.call)
    .filter(({ kind }) => kind !== "new")
    .map(shortName);
  const functions = definitionsIn(project).filter(({ isType }) => !isType);
  const isLeftOut = (each: Definition): boolean =>
    each.hasParameters &&
    classesMadeBy(candidate.call).includes(each.owner ?? "") &&
    ![...names, each.source.language.grammar.constructorName].includes(each.name) &&
    !functions.some((user) => user !== each && mentions(user.body, each.name));
  return names.every((name) => mentions(tests, name)) && !functions.some(isLeftOut);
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
    isTested(candidate, project);
  return !isGiven && "nothing says that it is meant to";
}

/** Where no game is right, the argument has to be proved in some other way. */
function mayWantAnotherForm(candidate: Fitted, evidence: Evidence): ReturnType<Doubt> {
  const { code, way, fit } = candidate;
  const { project, wishes, candidates } = evidence;
  if (
    fit.probes.some(
      ({ sample, right }) => right && (sample.hasBonus || sample === OPEN || sample === SHORT_OPEN),
    ) ||
    isStub(candidate, project)
  )
    return undefined;
  // A spelling that is asked for is meant for what knows it, if anything does.
  const isHeldToIt =
    wishes.spelling !== undefined &&
    !wantsOneBall(candidate) &&
    (wishes.function !== undefined || candidates.every((each) => skillOf(each) < SKILL.bonus));
  if (isHeldToIt || isGivenLinesByTests(candidate, project)) return undefined;

  const source = codeOf(territoryOf(candidate));
  const troubles = fit.probes.map(({ answer }) =>
    code.source.language.troubleIn(String(got(answer)), source),
  );
  if (troubles.every((trouble) => trouble === "unwritten")) return undefined;
  if (troubles.includes("argument") && way.parameters[0]?.type === "?")
    return "it may want objects of its own";
  const isProved = isGivenCounts(candidate)
    ? namingOf(candidate).feed > 0 || wishes.roll !== undefined
    : takesOurGames(candidate, evidence);
  return !isProved && "it may want the game in another form";
}

/** No spelling of ours has marks among numbers, as in [7, "/"] or [7, "spare"]. Code that wants that merely adds up ours. */
function mayWantMarks(candidate: Fitted, { wishes }: Evidence): ReturnType<Doubt> {
  const { code, way, fit } = candidate;
  const takesOnlyNumbers = way.parameters.every(({ type }) => /^\[*int\]*$/.test(type));
  if (isInMarks(fit.spelling) || takesOnlyNumbers || wishes.spelling !== undefined)
    return undefined;
  // A comment may quote the rules, so a mark has to be a whole string.
  const mark = noiseIn(code.source).find((each) => QUOTED_MARK.test(each));
  return mark && `it may want marks such as ${mark} among its numbers`;
}

/** A simulator's roll is told how many pins stand, and draws how many fall. */
function mayBowlForItself(candidate: Fitted): ReturnType<Doubt> {
  const { way } = candidate;
  const code = codeOf(reachOf(definitionsFor(candidate, way)));
  return isFed(candidate) && CHANCE.test(code) && `${way.name} may draw its own pins at random`;
}

/** It is named for one ball, and is given more. */
function wantsOneBall({ way, call, fit }: Fitted): boolean {
  return !isByBall(call, fit.spelling) && namingAsFeed(way.name) > namingAsRead(way.name);
}

/** Tests write games as we do, and have nothing with which to turn them into something else first. */
function isGivenLinesByTests(candidate: Fitted, project: Project): boolean {
  const tests = testsOf(candidate, project);
  const code = testCodeOf(candidate, project);
  const own = territoryOf(candidate);
  const isItOrItsDraft = (each: Definition): boolean => own.some(({ name }) => name === each.name);
  const mayConvert = (each: Definition): boolean =>
    each.hasParameters &&
    !isItOrItsDraft(each) &&
    mentions(code, each.name) &&
    !mentions(each.body, candidate.read.name) &&
    !mentions(codeOf(own), each.name);
  const definitions = [...definitionsIn(project), ...tests.flatMap((test) => test.definitions)];
  return spelledIn(tests, [candidate.fit.spelling]).length > 0 && !definitions.some(mayConvert);
}

/** A whole game can be written in ways that we do not know. One that is not understood gets a refusal, or a constant. */
function takesOurGames(candidate: Fitted, { candidates, project }: Evidence): boolean {
  const { trials, fit } = candidate;
  const naming = namingOf(candidate).read;
  if (naming === NAMING.other || isFed(candidate)) return false;
  const follows = followsPins(fit);
  if (follows !== undefined) return follows;
  if (readsTheListsOfTests(candidate, project)) return true;
  if (trials.every(({ answer }) => answer.kind === "hang" || answer.kind === "unasked"))
    return true;
  const givesNothing =
    trials.some(({ type }) => type === "none") && !trials.some(({ type }) => type === "int");
  const hasRightHelper = candidates.some(
    (each) => skillOf(each) === SKILL.bonus && uses(candidate, each, project),
  );
  return givesNothing && (naming === NAMING.kata || hasRightHelper || !candidate.owner);
}

/** Tests list whole games as we do, and its totals change with the game, though a mistake may leave some with none. */
function readsTheListsOfTests(candidate: Fitted, project: Project): boolean {
  const { probes, spelling } = candidate.fit;
  const totals = probes.flatMap(({ answer }) => (answer.kind === "number" ? answer.value : []));
  const games = gamesListedIn(testsOf(candidate, project), spelling);
  return new Set(totals).size > 1 && games.some((game) => isListedAs(game, spelling));
}
