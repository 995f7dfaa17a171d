// A tenth frame is not like the others, so code may have a class, a method or a parameter for it, which we have not used.

import { argumentsIn, type Call, classesMadeBy, spreadsIn } from "../../calls/call.js";
import { isByRack, isOfFrames } from "../../games/spellings.js";
import type { Definition } from "../../languages/source.js";
import type { Project } from "../code.js";
import {
  type Candidate,
  definitionsCalled,
  type Fitted,
  hasParameterLeft,
  ownerName,
} from "../entry.js";
import { isOfTheTenth, namingAsFeed } from "../names.js";
import { definitionsIn } from "../scorers.js";
import { unusedBeside } from "../uses.js";
import { codeOf, mentions } from "../words.js";
import { mayTakeItsPlace } from "./frames.js";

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
  if (!isOfFrames(fit.spelling)) {
    const hasWay = others.some(({ name }) => namingAsFeed(name) > 0) || mayTakeItsPlace(candidate);
    return hasWay && knowsNoExtra;
  }
  if (knowsNoExtra && (hasParameterLeft(candidate) || hasMethodLeft(candidate))) return true;
  const isApart = isByRack(fit.spelling);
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

/** A frame's balls are an argument each, of a member that could take the tenth whole. */
function hasRoomForThreeBalls(call: Call): boolean {
  return spreadsIn(call)
    .flat()
    .some(({ parameters }) => parameters.length === 3);
}

/** Its class keeps the game, and has a method that takes something, is named for the tenth, and is never used. */
function hasMethodLeft(candidate: Candidate): boolean {
  const { code, way, read } = candidate;
  const called = definitionsCalled(candidate);
  const used = codeOf(code.source.definitions);
  const isLeft = (each: Definition): boolean =>
    each.owner === ownerName(candidate) &&
    each.hasParameters &&
    !called.includes(each) &&
    isOfTheTenth(each.name) &&
    !mentions(used, each.name);
  return way !== read && code.source.definitions.some(isLeft);
}
